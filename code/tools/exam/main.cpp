/// \file
/// `course-exam`, which `./course exam` runs: writes a paper and its key.
#include "cli/run_main.hpp"
#include "tools/exam/folder.hpp"

int main(int argc, char** argv) {
    using namespace firenet;
    std::string folder;
    std::vector<std::string> chapters;
    std::optional<std::int64_t> seed;
    std::optional<std::int64_t> copies;
    bool list = false;

    CLI::App app("Writes an exam paper and its worked key, as HTML and PDF.",
                 "./course exam");
    app.footer("./course exam ../exam --seed 31415 --copies 2 1-6");
    app.add_option("DIR", folder, "The folder to write them in");
    app.add_option("CHAPTER", chapters,
                   "A chapter's number, a range such as 1-6, or a question's "
                   "name; by default all");
    cli::add_number(app, "--seed", seed, "Picks the inputs. Keep it secret");
    cli::add_number(
        app, "--copies", copies,
        "How many copies, each with its own inputs: 1 by default, and " +
            std::to_string(exam::most_copies) + " at most");
    app.add_flag("--list", list, "List the questions, and write nothing");
    app.callback([&] {
        if (list) {
            if (!folder.empty()) chapters.push_back(folder);
            return cli::print(exam::list_of(exam::choose_topics(chapters)));
        }
        if (folder.empty())
            throw cli::Failure(cli::bad_input,
                               "Name a folder for the exam, as in: " +
                                   app.get_footer());
        // Or `exam --seed 7 1 2 3` would leave out chapter 1, and say nothing.
        if (folder.find_first_not_of("0123456789-") == std::string::npos)
            throw cli::Failure(cli::bad_input,
                               "Name the folder before the chapters. If " +
                                   folder + " is the folder, write ./" +
                                   folder + ".");
        if (!seed)
            throw cli::Failure(
                cli::bad_input,
                "--seed N is missing. Choose a whole number that students "
                "cannot guess: it picks the inputs, and the same one gives the "
                "same paper.");
        exam::write_exam(exam::set_exam(*seed, exam::choose_topics(chapters),
                                        copies.value_or(1)),
                         folder);
    });
    return cli::run_main(app, argc, argv);
}
