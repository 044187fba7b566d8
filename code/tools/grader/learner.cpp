// The learner's loop, and grading.
#include "cli/system/output.hpp"
#include "firenet/detail/json_writer.hpp"
#include "tools/grader/attempt.hpp"
#include "tools/grader/commands.hpp"
#include "tools/grader/replay_page.hpp"
#include "tools/grader/text.hpp"

#include <chrono>
#include <thread>

namespace firenet::exercises {
namespace {

using cli::print;
using std::to_string;

const char* const all_solved = "Every exercise is solved.\n";

std::string verdict_word(bool passed) {
    std::string word = passed ? "solved" : "not yet";
    if (!cli::wants_colour()) return word;
    return (passed ? "\x1b[1;32m" : "\x1b[1;31m") + word + "\x1b[0m";
}

/// The exercise that was named, or else the one that was run last.
const Exercise& chosen(const Course& course, const Request& request) {
    return request.words.empty() ? course.current()
                                 : course.named(request.words[0]);
}

/// The exercise that was named, or else the next unsolved, if there is one.
const Exercise* to_run(const Course& course, const Request& request) {
    return request.words.empty() ? course.next_unsolved()
                                 : &course.named(request.words[0]);
}

bool is_untouched(const Course& course, const Exercise& exercise) {
    return course.text_of(exercise) == course.read(exercise.start());
}

void require_solutions(const Course& course) {
    if (!course.has_solutions())
        throw cli::Failure(cli::bad_input,
                           "This is a student copy, which has no solutions. "
                           "Try ./course hint.");
}

/// Writes the attempt's page, or removes an earlier one. Returns a line for it.
std::string offer_replay(const Course& course, const Exercise& exercise,
                         const Attempt& attempt) {
    const fs::path page =
        course.build / "exercises" / (exercise.name + ".html");
    fs::remove(page);
    if (!attempt.replay) return "";
    cli::write_file(
        page,
        replay_page(exercise, course.text_of(exercise).value_or(""), attempt));
    return "  Watch    " + page.lexically_relative(course.root).string() + "\n";
}

bool run_and_report(const Course& course, const Exercise& exercise) {
    course.set_note("current", exercise.name);
    print(exercise.name + " (chapter " + to_string(exercise.chapter) +
          ", about " + to_string(exercise.minutes) + " minutes)\n\n");
    if (is_untouched(course, exercise))
        print(wrapped(course.task_of(exercise)) +
              "\nThe file says more. As it stands, the checks say:\n\n");
    cli::flush();
    const Attempt attempt = try_exercise(course, exercise);
    print(attempt.report + "\n" + exercise.name + ": " +
          verdict_word(attempt.passed()) + "\n" +
          offer_replay(course, exercise, attempt));
    if (!attempt.passed()) {
        print("  Edit     " + exercise.file() + "\n  Read     chapters/" +
              exercise.section + "\n");
        if (!course.read(exercise.hints()).empty())
            print("  Stuck?   ./course hint " + exercise.name + "\n");
        if (attempt.report.find(" 1  ") != std::string::npos)
            print("Reports count from 1 and code from 0: (1, 2) is "
                  "Cell{0, 1}.\n");
        return false;
    }
    if (course.has_solutions())
        print("  Compare  ./course solution " + exercise.name + "\n");
    const Exercise* next = course.next_unsolved();
    print(next ? "  Next     ./course exercise " + next->name + "\n"
               : all_solved);
    return true;
}

/// Returns once the file differs from `seen` and has stopped changing: some
/// editors save by removing the file and writing it anew.
void await_change(const Course& course, const Exercise& exercise,
                  const std::optional<std::string>& seen) {
    for (auto last = seen;;) {
        std::this_thread::sleep_for(std::chrono::milliseconds(60));
        std::optional<std::string> now;
        try {
            now = course.text_of(exercise);
        } catch (const cli::Failure&) {
            continue;
        }
        if (now && now != seen && now == last) return;
        last = now;
    }
}

/// One grade, on a line of its own and spaced for people to read. The list
/// allows no name with a comma or a colon in it.
std::string grade_json(const Exercise& exercise, const std::string& file,
                       bool passed) {
    std::string line = "\n  ";
    for (const char letter :
         json::object({{"name", json::text(exercise.name)},
                       {"chapter", to_string(exercise.chapter)},
                       {"file", json::text(file)},
                       {"passed", passed ? "true" : "false"}})) {
        line += letter;
        if (letter == ',' || letter == ':') line += ' ';
    }
    return line;
}

} // namespace

void exercise_command(const Course& course, const Request& request) {
    const Exercise* exercise = to_run(course, request);
    if (!exercise)
        print(all_solved);
    else if (!run_and_report(course, *exercise))
        throw cli::Failure(cli::said_no);
}

void watch_command(const Course& course, const Request& request) {
    const Exercise* exercise = to_run(course, request);
    if (!exercise) print(all_solved);
    while (exercise) {
        const auto seen = course.text_of(*exercise);
        if (run_and_report(course, *exercise)) {
            exercise = course.next_unsolved();
        } else {
            print("\nWaiting for you to save the file. Ctrl-C stops.\n");
            cli::flush();
            await_change(course, *exercise, seen);
        }
        if (exercise) print("\n" + std::string(page_width, '=') + "\n");
    }
}

void hint_command(const Course& course, const Request& request) {
    const Exercise* unsolved = to_run(course, request);
    const Exercise& exercise = unsolved ? *unsolved : course.current();
    const auto hints = paragraphs(course.read(exercise.hints()));
    if (hints.empty())
        return print("This copy of the course has no hints for " +
                     exercise.name + ".\n");
    const std::string note = exercise.name + ".hints";
    const std::size_t seen = course.note(note).value_or("").size();
    const std::size_t shown = std::min(seen + 1, hints.size());
    course.set_note(note, std::string(shown, '*'));
    for (std::size_t i = 0; i < shown; ++i)
        print(exercise.name + ", hint " + to_string(i + 1) + " of " +
              to_string(hints.size()) + ":\n" + hints[i] + "\n");
    if (shown < hints.size())
        print("Run the same command again for the next hint.\n");
    else if (course.has_solutions())
        print("The whole answer: ./course solution " + exercise.name + "\n");
}

void solution_command(const Course& course, const Request& request) {
    const Exercise& exercise = chosen(course, request);
    require_solutions(course);
    print("// " + exercise.solution() + "\n" +
          course.read(exercise.solution()));
}

void reset_command(const Course& course, const Request& request) {
    const Exercise& exercise = chosen(course, request);
    const std::string original = course.read(exercise.start());
    const auto text = course.text_of(exercise);
    if (text && text != original) {
        // Beside the file, since the build folder is there to be deleted.
        std::string copy;
        for (int n = 1; copy.empty() || fs::exists(course.root / copy); ++n)
            copy = exercise.file() + ".saved-" + to_string(n);
        cli::write_file(course.root / copy,
                        cli::read_file(course.root / exercise.file()));
        print("Your version is kept as " + copy + "\n");
    }
    if (text != original)
        cli::write_file(course.root / exercise.file(), original);
    course.drop_note(exercise.name + ".hints");
    print(exercise.file() + " is as it was given.\n");
}

void list_command(const Course& course, const Request& /*request*/) {
    const Exercise* next = course.next_unsolved();
    print("  exercise         minutes  state    file\n");
    int solved = 0;
    for (const Exercise& exercise : course.exercises) {
        const std::string state = course.is_solved(exercise)       ? "solved"
                                  : !course.text_of(exercise)      ? "missing"
                                  : is_untouched(course, exercise) ? "new"
                                                                   : "started";
        if (state == "solved") ++solved;
        print((&exercise == next ? "> " : "  ") + padded(exercise.name, 17) +
              padded(to_string(exercise.minutes), 9) + padded(state, 9) +
              exercise.file() + "\n");
    }
    print("\n" + to_string(solved) + " of " +
          to_string(course.exercises.size()) + " solved." +
          (next ? " ./course exercise runs the one marked >.\n" : "\n"));
}

void grade_command(const Course& course, const Request& request) {
    if (request.solutions) require_solutions(course);
    std::size_t passes = 0;
    std::vector<std::string> grades;
    for (const Exercise& exercise : course.chosen(request.words)) {
        const bool passed = request.solutions
                                ? try_solution(course, exercise).passed()
                                : try_exercise(course, exercise).passed();
        if (passed) ++passes;
        grades.push_back(grade_json(
            exercise, request.solutions ? exercise.solution() : exercise.file(),
            passed));
        if (request.json) continue;
        print(padded(exercise.name, 18) + verdict_word(passed) + "\n");
        cli::flush();
    }
    std::string array = json::array(grades, std::identity());
    print(request.json ? array.insert(array.size() - 1, "\n") + "\n"
                       : "\n" + to_string(passes) + " of " +
                             to_string(grades.size()) + " solved.\n");
    if (passes < grades.size()) throw cli::Failure(cli::said_no);
}

} // namespace firenet::exercises
