#include "cli/firenet/commands.hpp"

namespace firenet::cli {

int main(int argc, char** argv) {
    CLI::App app("Solves, checks and explains Fire Net boards.", "firenet");
    app.footer("firenet generate random --size 1000 | firenet solve");
    app.require_subcommand(1);
    add_solve(app);
    add_check(app);
    add_explain(app);
    add_generate(app);
    add_judge(app);
    add_match(app);
    return run_main(app, argc, argv);
}

} // namespace firenet::cli
