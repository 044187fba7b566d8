// One student's results, in the form that Gradescope takes.
#include "cli/judge/quote.hpp"
#include "cli/system/output.hpp"
#include "firenet/detail/json_writer.hpp"
#include "tools/grader/class/results.hpp"
#include "tools/grader/class/workshop.hpp"
#include "tools/grader/commands.hpp"

namespace firenet::exercises {
namespace {

std::string gradescope_test(const Exercise& exercise, const Work& work) {
    const Attempt& attempt = work.attempt;
    std::string output = exercise.name + ": " +
                         std::string(name_of(attempt.verdict)) + "\n" +
                         origin_of(work) + "\n" + attempt.report;
    if (work.source && !attempt.passed() &&
        attempt.verdict != Verdict::does_not_compile)
        output += how_cells_count;
    return json::object(
        {{"name", json::text(exercise.name)},
         {"score", attempt.passed() ? "1" : "0"},
         {"max_score", "1"},
         {"output", json::plain_text(cli::judge::as_utf8(output))},
         {"output_format", json::text("text")}});
}

} // namespace

void autograde_command(const Course& course, const Request& request) {
    const fs::path folder = request.words[0];
    if (!fs::is_directory(folder)) throw bad_path(folder, "is not a folder.");
    const std::vector<Exercise> exercises =
        course.chosen({request.words.begin() + 1, request.words.end()});
    Student student = read_student(folder, exercises);
    const Workshop workshop(course, exercises);
    // One at a time: a container has little memory, and reports its host's
    // cores.
    std::vector<std::string> tests;
    for (std::size_t i = 0; i < exercises.size(); ++i) {
        Work& work = student.work[i];
        if (work.source)
            work.attempt = workshop.try_source(exercises[i], *work.source);
        tests.push_back(gradescope_test(exercises[i], work));
    }
    cli::print(json::object({{"tests", json::array(tests, std::identity())}}) +
               "\n");
}

} // namespace firenet::exercises
