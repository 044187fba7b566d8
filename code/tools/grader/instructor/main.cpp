// course-exercises: every command on exercises, with its options.
#include "cli/run_main.hpp"
#include "tools/grader/commands.hpp"

namespace firenet::exercises {
namespace {

CLI::Option* add_path(CLI::App& command, const char* name, const char* kind,
                      std::optional<std::string>& path, const char* help) {
    const auto store = [&path](const std::string& text) { path = text; };
    return command.add_option_function<std::string>(name, store, help)
        ->type_name(kind);
}

struct CommandLine {
    CLI::App app{"Runs the course's exercises.", "course-exercises"};
    Request request;

    CLI::Option* add_seed(CLI::App& command) {
        return cli::add_number(command, "--seed", request.seed,
                               "Use other random cases");
    }

    void add_grading_options(CLI::App& command) {
        CLI::Option* json = command.add_flag("--json", request.json,
                                             "Print the results as JSON");
        CLI::Option* solutions = command.add_flag(
            "--solutions", request.solutions, "Check the solutions instead");
        CLI::Option* folder =
            add_path(command, "--class", "DIR", request.class_folder,
                     "Grade each student in DIR, a folder or a zip file");
        CLI::Option* csv = add_path(command, "--csv", "FILE", request.csv,
                                    "Write the class's grades to FILE");
        folder->needs(csv)->excludes(json, solutions);
        csv->needs(folder);
        add_seed(command);
    }

    void add_export_options(CLI::App& command) {
        CLI::Option* hints =
            cli::add_number(command, "--hints", request.hints,
                            "Keep only the first N hints of each exercise");
        CLI::Option* zip =
            add_path(command, "--gradescope", "FILE", request.gradescope,
                     "Write an autograder instead, for each NAME or CHAPTER "
                     "that follows, or for all");
        zip->excludes(hints);
        add_seed(command)->needs(zip);
    }

    /// An option may turn a command into another.
    Usage as_asked(Usage usage) const {
        if (request.class_folder) usage.run = class_command;
        if (request.gradescope) {
            usage.run = gradescope_command;
            usage.arguments = "[NAME|CHAPTER]...";
        }
        return usage;
    }

    void add(const Usage& usage) {
        CLI::App& command = *app.add_subcommand(usage.name, usage.summary);
        command.footer("./course " + usage.line());
        if (!usage.arguments.empty())
            command.add_option("arguments", request.words, usage.arguments);
        if (usage.run == grade_command) add_grading_options(command);
        if (usage.run == export_command) add_export_options(command);
        if (usage.run == exercise_command || usage.run == autograde_command)
            add_seed(command);
        add_path(command, "--checkout", "DIR", request.checkout,
                 "Use another copy of the course, configured in DIR/build");
        command.callback(
            [usage, this] { carry_out(as_asked(usage), request); });
    }
};

} // namespace
} // namespace firenet::exercises

int main(int argc, char** argv) {
    using namespace firenet::exercises;
    CommandLine line;
    line.app.require_subcommand(1)->footer("./course exercise naive-search");
    for (const Usage& usage : learner_commands())
        line.add(usage);
    line.add({"export", "DIR", export_command,
              "Writes a copy of the course without the solutions."});
    line.add({"autograde", "DIR [NAME|CHAPTER]...", autograde_command,
              "Prints Gradescope's results for one student's folder."});
    line.add({"card", "NAME|CHAPTER...", card_command,
              "Introduces exercises in Markdown."});
    line.add(
        {"table", "[CHAPTER]", table_command, "Lists exercises in Markdown."});
    line.add({"bundle", "DIR", bundle_command,
              "Writes the sources that test the checks."});
    return firenet::cli::run_main(line.app, argc, argv);
}
