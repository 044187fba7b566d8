// Writes the files that test the checks: `solutions.cpp` with every solution,
// and `variants.cpp` with every starting file and edited solution. Each version
// gets a namespace and a test case, so that a hundred cost two compilations.
#include "cli/system/output.hpp"
#include "tools/grader/catalogue.hpp"

#include <algorithm>
#include <sstream>

namespace {

using namespace firenet::exercises;
using firenet::cli::read_file;

struct Bundle {
    std::string includes = "#include \"tools/grader/checks/entry.hpp\"\n";
    std::string body;
    int count = 0;

    void add(const Exercise& exercise, const std::string& version,
             const std::string& source) {
        const std::string space = "specimen" + std::to_string(++count);
        body += "namespace " + space + " { // " + exercise.name + "/" +
                version + "\n";
        std::istringstream lines(source);
        for (std::string line; std::getline(lines, line);)
            (line.starts_with("#include") ? includes : body) += line + "\n";
        std::string call = exercise.name + "(";
        std::replace(call.begin(), call.end(), '-', '_');
        for (const std::string& function : exercise.functions)
            call += space + "::" + function + ",";
        call.back() = ')';
        body += "}\nFIRENET_EXERCISE(\"" + exercise.name + "/" + version +
                "\", " + call + ")\n";
    }
};

void write_bundles(const fs::path& root, const fs::path& folder) {
    Bundle solutions;
    Bundle rest;
    for (const Exercise& exercise : read_exercises(root)) {
        rest.add(exercise, "start", read_file(root / exercise.original()));
        if (!has_solutions(root)) continue;
        solutions.add(exercise, "solution",
                      read_file(root / exercise.solution()));
        for (const std::string& edits : {exercise.wrong(), exercise.other()})
            for (const Variant& variant : variants(root, exercise, edits))
                rest.add(exercise, variant.name, variant.source);
    }
    firenet::cli::write_file(folder / "solutions.cpp",
                             solutions.includes + solutions.body);
    firenet::cli::write_file(folder / "variants.cpp",
                             rest.includes + rest.body);
}

} // namespace

int main(int argc, char** argv) {
    using namespace firenet::cli;
    try {
        if (argc != 3)
            throw Failure(bad_input, "usage: write-specimens CHECKOUT FOLDER");
        write_bundles(argv[1], argv[2]);
        return done;
    } catch (const Failure& failure) {
        complain(failure.what());
        return failure.status;
    }
}
