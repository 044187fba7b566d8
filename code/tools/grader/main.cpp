// The program behind `./course exercise` and its relatives.
#include "cli/command_line.hpp"
#include "tools/grader/commands.hpp"

namespace {

using namespace firenet::cli;
using namespace firenet::exercises;

struct Entry {
    std::string name;
    std::string arguments; ///< Optional in brackets, and repeatable with dots.
    std::string summary;
    int (*run)(const Course&, const Request&);
};

std::vector<Entry> entries() {
    return {
        {"exercise", "[NAME]",
         "Checks an exercise; the next unsolved by default.", exercise_command},
        {"watch", "[NAME]", "Checks at every save, and moves on when solved.",
         watch_command},
        {"hint", "[NAME]",
         "Shows one more hint; for the next unsolved by default.",
         hint_command},
        {"solution", "[NAME]", "Prints a commented solution.",
         solution_command},
        {"reset", "NAME", "Restores a starting file, keeping a copy of yours.",
         reset_command},
        {"list", "", "Lists the exercises and your progress.", list_command},
        {"grade", "", "Checks every exercise.", grade_command},
        {"export", "DIR", "Writes a copy of the course without the solutions.",
         export_command},
        {"card", "NAME...", "Introduces exercises in Markdown.", card_command},
        {"table", "[CHAPTER]", "Lists exercises in Markdown.", table_command},
    };
}

int run_entry(const Entry& entry, const Request& request,
              const std::optional<std::string>& checkout) {
    const bool too_few = request.words.empty() && !entry.arguments.empty() &&
                         !entry.arguments.starts_with('[');
    const bool too_many =
        request.words.size() > 1 && !entry.arguments.ends_with("...");
    if (too_few || too_many)
        throw Failure(bad_input,
                      "usage: " + entry.name + " " + entry.arguments);
    if (!checkout)
        return entry.run({FIRENET_SOURCE_DIR, FIRENET_BINARY_DIR}, request);
    const fs::path root = fs::canonical(*checkout);
    return entry.run({root, root / "build"}, request);
}

} // namespace

int main(int argc, char** argv) {
    Request request;
    std::optional<std::string> checkout;
    Program program{"course-exercises", "Runs the course's exercises.",
                    "./course exercise naive-search"};
    for (const Entry& entry : entries()) {
        Program command{entry.name, entry.summary,
                        "./course " + entry.name + " " + entry.arguments};
        if (!entry.arguments.empty())
            command.options.push_back(
                {"arguments", entry.arguments, "", &request.words});
        if (entry.name == "grade")
            command.options = {
                {"--json", "", "Print the results as JSON", &request.json},
                {"--solutions", "", "Check the solutions instead",
                 &request.solutions}};
        command.options.push_back(
            {"--checkout", "DIR",
             "Use another copy of the course, configured in DIR/build",
             &checkout});
        command.run = [&, entry] {
            return run_entry(entry, request, checkout);
        };
        program.commands.push_back(command);
    }
    return run_main(program, argc, argv);
}
