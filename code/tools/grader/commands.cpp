#include "tools/grader/commands.hpp"

#include "tools/grader/verdict.hpp"

#include <cstdlib>

namespace firenet::exercises {

std::vector<Usage> learner_commands() {
    return {
        {"exercise", "[NAME]", exercise_command,
         "Checks an exercise; the next unsolved by default."},
        {"watch", "[NAME]", watch_command,
         "Checks at every save, and moves on when solved."},
        {"hint", "[NAME]", hint_command,
         "Shows one more hint; for the next unsolved by default."},
        {"solution", "[NAME]", solution_command,
         "Prints a commented solution."},
        {"reset", "NAME", reset_command,
         "Restores a starting file, keeping a copy of yours."},
        {"list", "", list_command, "Lists the exercises and your progress."},
        {"grade", "[NAME|CHAPTER]...", grade_command,
         "Checks every exercise, or those chosen."}};
}

void carry_out(const Usage& usage, const Request& request) {
    const std::string& arguments = usage.arguments;
    const std::size_t most = arguments.empty() ? 0 : 1;
    const std::size_t least = arguments.starts_with('[') ? 0 : most;
    if (request.words.size() < least ||
        (request.words.size() > most && !arguments.ends_with("...")))
        throw cli::Failure(cli::bad_input, "usage: " + usage.line());
    setenv(runner_variable, "1", 1);
    setenv(seed_variable, std::to_string(request.seed.value_or(0)).c_str(), 1);
    setenv("LC_ALL", "C", 1); // The runner reads what the compiler says.
    usage.run(request.checkout ? Course{fs::canonical(*request.checkout)}
                               : Course{FIRENET_SOURCE_DIR, FIRENET_BINARY_DIR},
              request);
}

} // namespace firenet::exercises
