#include "tools/grader/instructor/specimens.hpp"

#include "tools/grader/commands.hpp"

#include <algorithm>

namespace firenet::exercises {
namespace {

/// One source file with a namespace for each answer, so that a hundred cost one
/// compilation. Its program checks the one that is named, as in `pits/start`.
struct Bundle {
    std::string includes = "#include \"tools/grader/checking/entry.hpp\"\n";
    std::string answers;
    std::string calls;
    int count = 0;

    Bundle() {
        for (const Part& part : parts)
            includes +=
                "#include \"entries/" + part.name + "_functions.hpp\"\n";
    }

    void add(const Exercise& exercise, const Specimen& specimen) {
        const std::string title = exercise.name + "/" + specimen.name;
        const std::string space = "specimen" + std::to_string(++count);
        answers += "namespace " + space + " { // " + title + "\n";
        // Its lines keep their numbers, for the tests of replays.
        answers += "#line 1 \"" + exercise.file() + "\"\n";
        for (const std::string& line : lines_of(specimen.source)) {
            (line.starts_with("#include") ? includes : answers) += line + "\n";
            if (line.starts_with("#include")) answers += "\n";
        }
        answers += "}\n";
        std::string call = exercise.name + "::run(";
        std::replace(call.begin(), call.end(), '-', '_');
        for (const std::string& function : exercise.functions)
            call += space + "::" + function + ",";
        call.back() = ')';
        calls += "if (name == \"" + title + "\") return " + call + ";\n";
    }

    std::string source() const {
        return includes + answers +
               "#line 1 \"run_check\"\n"
               "void firenet::check::run_check(const std::string& name) {\n" +
               calls +
               "reject(\"\", \"No answer is called \" + name, \"\");\n}\n";
    }
};

} // namespace

std::vector<Specimen> variants(const Course& course, const Exercise& exercise,
                               const std::string& edits) {
    const std::string path = exercise.folder() + edits;
    if (!fs::exists(course.root / path)) return {};
    std::vector<Specimen> found;
    for (const std::string& entry : paragraphs(course.read(path))) {
        Specimen variant{"", course.read(exercise.solution())};
        std::string old;
        for (const std::string& line : lines_of(entry)) {
            const std::string key = line.substr(0, line.find(' '));
            const std::string rest =
                key == line ? "" : line.substr(key.size() + 1);
            const std::size_t at = variant.source.find(old);
            if (key == "wrong:" || key == "right:")
                variant.name = rest;
            else if (key == "says:")
                variant.says = rest;
            else if (key == "-")
                old = rest;
            else if (key == "+" && at != old.npos &&
                     at == variant.source.rfind(old))
                variant.source.replace(at, old.size(), rest);
            else
                throw cli::Failure(
                    cli::bad_input,
                    path + ": " + variant.name + ": cannot apply '" + line +
                        "'. Each + needs " +
                        "a - whose text is in the solution once.");
        }
        found.push_back(variant);
    }
    return found;
}

void bundle_command(const Course& course, const Request& request) {
    Bundle solutions;
    Bundle rest;
    for (const Exercise& exercise : course.exercises) {
        rest.add(exercise, {"start", course.read(exercise.start())});
        if (!course.has_solutions()) continue;
        solutions.add(exercise, {"solution", course.read(exercise.solution())});
        for (const char* edits : {"wrong.txt", "other.txt"})
            for (const Specimen& variant : variants(course, exercise, edits))
                rest.add(exercise, variant);
    }
    const fs::path folder = request.words[0];
    cli::write_file(folder / "solutions.cpp", solutions.source());
    cli::write_file(folder / "variants.cpp", rest.source());
}

} // namespace firenet::exercises
