/// \file
/// A checkout with its exercises, and what the learner has done in it so far.
#pragma once

#include "cli/system/exit_status.hpp"
#include "cli/system/files.hpp"

#include <array>
#include <optional>
#include <vector>

namespace firenet::exercises {

namespace fs = std::filesystem;

/// A part of the book, as LearnerTargets.cmake lists them. Its exercises
/// include `exercises/NAME.hpp`, and wait for no later part's checks.
struct Part {
    std::string name;
    std::string library; ///< The target that has its checks.

    std::string header() const { return "code/exercises/" + name + ".hpp"; }
};

inline const std::array<Part, 3> parts{{{"kit", "exercise-checks"},
                                        {"part_two", "exercise-part-two"},
                                        {"part_three", "exercise-part-three"}}};

/// One line of code/checks/list.txt. Paths are relative to the checkout.
struct Exercise {
    std::string name;
    int chapter = 0;
    int minutes = 0;
    std::string section; ///< The place in chapters/ to read first.
    std::vector<std::string> functions;
    std::string rules; ///< What it may use, as reach.cmake takes it.

    /// The file that the learner edits.
    std::string file() const;
    std::string folder() const { return "code/checks/" + name + "/"; }
    /// That file as it was given. Not a .cpp, so that nobody edits it instead.
    std::string start() const { return folder() + "start.txt"; }
    std::string hints() const { return folder() + "hints.txt"; }
    std::string check() const { return folder() + "check.cpp"; }
    std::string solution() const { return folder() + "solution.cpp"; }
};

/// Reads the list. Throws a Failure that names a malformed line.
std::vector<Exercise> read_exercises(const fs::path& root);

/// The refusal of a path that the user gave.
inline cli::Failure bad_path(const fs::path& path, const std::string& why) {
    return {cli::bad_input, "'" + path.string() + "' " + why};
}

/// The lines of a text, without their line breaks of either kind.
std::vector<std::string> lines_of(const std::string& text);

/// The runs of lines between blank lines, each with its final line break.
std::vector<std::string> paragraphs(const std::string& text);

/// The exercises, and notes on progress. The notes live in the build folder,
/// since running the exercises again restores all that matters in them.
struct Course {
    fs::path root;
    fs::path build = root / "build";
    std::vector<Exercise> exercises = read_exercises(root);
    fs::path notes = build / "exercises/notes";

    std::string read(const std::string& path) const {
        return cli::read_file(root / path);
    }
    /// The first paragraph of the starting file's comment, on one line.
    std::string task_of(const Exercise& exercise) const;
    /// The part whose header the starting file includes.
    const Part& part_of(const Exercise& exercise) const;
    /// Whether this checkout has solutions. A student copy has none.
    bool has_solutions() const;

    /// Throws a Failure that lists the names if there is no such exercise.
    const Exercise& named(const std::string& name) const;
    /// Those that the words name, each an exercise or a chapter's number, in
    /// the book's order. All, if there are no words.
    std::vector<Exercise> chosen(const std::vector<std::string>& words) const;
    /// The exercise that was run last, or else the first.
    const Exercise& current() const;
    /// The first unsolved exercise from the current one on, going round.
    const Exercise* next_unsolved() const;

    /// The learner's file, or nothing if it is missing.
    std::optional<std::string> text_of(const Exercise& exercise) const;
    /// Whether the file, exactly as it is now, passed when it was last run.
    bool is_solved(const Exercise& exercise) const;

    /// The note with this name, or nothing.
    std::optional<std::string> note(const std::string& name) const;
    void set_note(const std::string& name, const std::string& text) const {
        cli::write_file(notes / name, text);
    }
    void drop_note(const std::string& name) const { fs::remove(notes / name); }
};

} // namespace firenet::exercises
