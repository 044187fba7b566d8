#include "tools/grader/attempt.hpp"

#include "cli/system/output.hpp"
#include "cli/system/process.hpp"

#include <algorithm>
#include <cstdlib>
#include <sstream>
#include <thread>

namespace firenet::exercises {
namespace {

using cli::Finished;

bool contains(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

Finished build(const Course& course, const std::string& target) {
    const unsigned jobs = std::max(std::thread::hardware_concurrency(), 1U);
    return cli::run({{FIRENET_CMAKE, "--build", course.build, "--target",
                      target, "--parallel", std::to_string(jobs)}});
}

void build_or_fail(const Course& course, const std::string& target) {
    const Finished built = build(course, target);
    if (built.succeeded()) return;
    throw cli::Failure(cli::bad_input,
                       built.output + built.errors + "The target " + target +
                           " does not build, and no exercise's file is to "
                           "blame. Try ./course build.");
}

/// Whether a line begins a message of the compiler or linker that is worth
/// reading. Notes on the standard library's insides are not.
bool is_remark(const std::string& line) {
    if (contains(line, " note: ")) return !contains(line, "/include/");
    return contains(line, " error: ") || contains(line, " warning: ") ||
           contains(line, "required from here") ||
           contains(line, "multiple definition") ||
           contains(line, "undefined reference");
}

/// What the compiler said, up to its second error, without the build tool's own
/// lines. Later errors are often mere echoes of the first.
std::string diagnostics(const Course& course, const Finished& built) {
    const std::string root = (course.root / "").string();
    std::string text;
    int errors = 0;
    int kept = 0;
    bool quoting = false;
    for (std::string line : lines_of(built.output + built.errors)) {
        const bool begins_error =
            contains(line, " error: ") || contains(line, "required from here");
        if (kept == 24 || (begins_error && errors > 0)) break;
        if (contains(line, " error: ")) ++errors;
        // g++ indents the source that it quotes, and clang does not always.
        const bool is_quote = line.starts_with(' ') || line.ends_with('{');
        quoting = is_remark(line) || (quoting && is_quote);
        if (!quoting) continue;
        if (line.starts_with(root)) line.erase(0, root.size());
        while (line.starts_with("../"))
            line.erase(0, 3);
        text += "  " + line.substr(0, 300) + "\n";
        ++kept;
    }
    return text;
}

std::string explain_build(const Course& course, const Exercise& exercise,
                          const Finished& built) {
    const std::string all = built.output + built.errors;
    // GNU's linker, LLVM's and Apple's each have their own words.
    const auto says = [&](std::initializer_list<std::string> ways) {
        return std::any_of(ways.begin(), ways.end(),
                           [&](const auto& way) { return contains(all, way); });
    };
    for (const std::string& function : exercise.functions)
        if (contains(all, "ndefined") &&
            says({"`" + function, " " + function + "(", '"' + function}))
            return "The checks cannot find your " + function +
                   "().\nKeep its name and its parameters as they were given "
                   "in\n" +
                   exercise.start() + ".\n";
    if (says({"multiple definition of `main'", "duplicate symbol: main",
              "duplicate symbol '_main'", "duplicate symbol _main"}))
        return "Remove your main(). The checks have their own, which calls " +
               exercise.functions.back() + "().\n";
    const std::string said = diagnostics(course, built);
    const bool bad_index =
        contains(said, "operator[]") || contains(said, "subscript");
    return "Your file does not compile. Mend the first error, then try "
           "again:\n\n" +
           (said.empty() ? all : said) +
           (bad_index ? "\nA segment or vertex is not an int. To index a "
                        "vector with one, use number(x).\n"
                      : "");
}

/// Quotes the innermost line of the learner's file in a stack trace. Its lines
/// look like `program(+0x1a2b)[0x55d0c0de1a2b]`, or like `program[0x401a2b]` if
/// the program has a fixed address. Empty if it cannot tell.
std::string locate(const Exercise& exercise, const std::string& source,
                   const fs::path& program, const std::string& trace) {
    std::vector<std::string> words{"addr2line", "-e", program};
    for (const std::string& frame : lines_of(trace)) {
        const std::size_t at = frame.find("0x", program.string().size());
        if (!frame.starts_with(program.string()) || at == frame.npos) continue;
        // A frame holds the address after its call, which may be a line later.
        std::ostringstream address;
        address << std::hex << std::strtoull(&frame[at], nullptr, 16) - 1;
        words.push_back(address.str());
    }
    const std::string places = cli::run({words}).output;
    const std::size_t at = places.find(exercise.file() + ":");
    if (at == std::string::npos) return "";
    const int number = std::atoi(&places[at + exercise.file().size() + 1]);
    const std::vector<std::string> lines = lines_of(source);
    if (number < 1 || number > std::ssize(lines)) return "";
    std::string line = lines[number - 1];
    line.erase(0, line.find_first_not_of(" \t"));
    if (line.empty()) return "";
    return "\nIt stopped at " + exercise.file() + ":" + std::to_string(number) +
           "\n    " + line + "\n";
}

/// The checks limit the processor time of each call. These limits are for code
/// that waits, or that goes wrong before the checks have begun.
Finished run_checks(const fs::path& program, const std::string& specimen = "") {
    setenv("FIRENET_TRACE", "1", 1);
    return cli::run({{program, specimen}, "", {}, 60, 1 << 20});
}

Attempt judge(const Finished& run) {
    if (run.ending == cli::Ending::timed_out)
        return {false, "Your code had not finished after a minute. Is it "
                       "waiting for something?\n"};
    if (run.ending != cli::Ending::exited || run.output.empty())
        return {false, "The program stopped before the checks could report. "
                       "Look at your global\nvariables: they are made before "
                       "the checks begin.\n"};
    return {run.succeeded() && contains(run.output, "Right on "), run.output};
}

} // namespace

Attempt try_exercise(const Course& course, const Exercise& exercise) {
    const auto source = course.text_of(exercise);
    if (!source)
        return {false, "The file is missing. To start again: ./course reset " +
                           exercise.name + "\n"};
    const fs::path folder = course.build / "exercises";
    if (!fs::exists(course.build / "code/tools/grader/libexercise-checks.a"))
        cli::complain("Building the checks, which is slow only this once...");
    // Build tools go by dates, and a file that was copied in can be old.
    const fs::path entry = folder / "entries" / (exercise.name + ".hpp");
    std::error_code ignored;
    if (course.note(exercise.name + ".built") != source)
        fs::last_write_time(entry, fs::file_time_type::clock::now(), ignored);
    course.drop_note(exercise.name + ".built");
    course.drop_note(exercise.name + ".passed");

    const std::string target = "exercise-" + exercise.name;
    Finished built = build(course, target);
    const bool past_kit = contains(built.output + built.errors, "ndefined") &&
                          contains(*source, "firenet/");
    if (!built.succeeded() &&
        (past_kit || !contains(diagnostics(course, built), exercise.file()))) {
        // The file may be innocent. Or CMake has yet to see that it is there,
        // or that it now needs the whole library.
        cli::run({{FIRENET_CMAKE, course.build}});
        build_or_fail(course, "exercise-checks");
        built = build(course, target);
    }
    if (!built.succeeded())
        return {false, explain_build(course, exercise, built)};
    course.set_note(exercise.name + ".built", *source);
    const fs::path program = folder / exercise.name;
    const Finished run = run_checks(program);
    Attempt attempt = judge(run);
    if (attempt.passed) course.set_note(exercise.name + ".passed", *source);
    if (!run.errors.empty())
        attempt.report += locate(exercise, *source, program, run.errors);
    const std::string warnings = diagnostics(course, built);
    if (!attempt.passed && contains(warnings, exercise.file()))
        attempt.report += "\nThe compiler also warns:\n" + warnings;
    return attempt;
}

Attempt try_solution(const Course& course, const Exercise& exercise) {
    build_or_fail(course, "exercise-solutions");
    return judge(run_checks(course.build / "exercises/solutions",
                            exercise.name + "/solution"));
}

} // namespace firenet::exercises
