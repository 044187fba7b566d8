#include "cli/firenet/commands.hpp"

int main(int argc, char** argv) {
    using namespace firenet::cli;
    Program firenet{"firenet", "Solves, checks and explains Fire Net boards.",
                    "firenet generate random --size 1000 | firenet solve"};
    firenet.commands.push_back(solve_command());
    firenet.commands.push_back(check_command());
    firenet.commands.push_back(explain_command());
    firenet.commands.push_back(generate_command());
    firenet.commands.push_back(judge_command());
    return run_main(firenet, argc, argv);
}
