// course-learner COMMAND [WORD]...: a learner's command that has no option. It
// is all that a first verdict waits for, so it does without CLI11, which takes
// as long to compile as the rest of it.
#include "tools/grader/commands.hpp"

int main(int argc, char** argv) {
    using namespace firenet;
    return cli::exit_status("course-learner", [&] {
        for (const exercises::Usage& usage : exercises::learner_commands())
            if (argc > 1 && usage.name == argv[1])
                return carry_out(usage, {.words = {argv + 2, argv + argc}});
        throw cli::Failure(cli::bad_input,
                           "course-learner: no such command. Try ./course "
                           "help.");
    });
}
