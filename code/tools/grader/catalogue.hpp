/// \file
/// The exercises of a checkout, and the files that belong to each.
#pragma once

#include "cli/system/files.hpp"

#include <string>
#include <vector>

namespace firenet::exercises {

namespace fs = std::filesystem;

/// One line of code/exercises/list.txt. Paths are relative to the checkout.
struct Exercise {
    std::string name;
    int chapter = 0;
    int minutes = 0;
    std::string section; ///< The place in chapters/ to read first.
    std::vector<std::string> functions;

    /// The file that the learner edits.
    std::string file() const;
    /// That file as it was given. Not a .cpp, so that nobody edits it instead.
    std::string original() const;
    std::string hints() const;
    std::string solution() const;
    /// Wrong solutions, as named edits of the right one.
    std::string wrong() const;
    /// Other right solutions, in the same form. Optional.
    std::string other() const;
};

/// Reads the list. Throws a Failure that names a malformed line.
std::vector<Exercise> read_exercises(const fs::path& root);

/// The runs of lines between blank lines, each with its final line break.
std::vector<std::string> paragraphs(const std::string& text);

/// The first paragraph of the starting file's comment, on one line.
std::string task_of(const fs::path& root, const Exercise& exercise);

/// An edited solution, with which to test a check.
struct Variant {
    std::string name;
    std::string says; ///< Words that the report on a wrong one must contain.
    std::string source;
};

/// Applies each entry of the file `edits`, if it exists, to the solution.
/// Throws a Failure if an edit does not fit in exactly one place.
std::vector<Variant> variants(const fs::path& root, const Exercise& exercise,
                              const std::string& edits);

/// Whether this checkout has solutions. A student copy has none.
bool has_solutions(const fs::path& root);

} // namespace firenet::exercises
