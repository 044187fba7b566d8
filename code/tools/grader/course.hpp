/// \file
/// A checkout with its build, and what the learner has done in it so far.
#pragma once

#include "tools/grader/catalogue.hpp"

#include <optional>

namespace firenet::exercises {

/// The exercises, and notes on progress. The notes live in the build folder,
/// since running the exercises again restores all that matters in them.
struct Course {
    fs::path root;
    fs::path build;
    std::vector<Exercise> exercises = read_exercises(root);

    /// Throws a Failure that lists the names if there is no such exercise.
    const Exercise& named(const std::string& name) const;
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
    void set_note(const std::string& name, const std::string& text) const;
    void drop_note(const std::string& name) const;
};

} // namespace firenet::exercises
