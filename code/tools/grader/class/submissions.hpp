/// \file
/// What each student has handed in.
#pragma once

#include "tools/grader/attempt.hpp"

namespace firenet::exercises {

/// One student's work on one exercise.
struct Work {
    /// In UTF-8, with LF line ends. Nothing if there is no one file to try.
    std::optional<std::string> source;
    std::string path; ///< Where it was found, in the student's folder.
    Attempt attempt;  ///< Already made if there is no source.
};

/// A row of the sheet.
struct Student {
    std::string name;
    std::vector<Work> work; ///< For each exercise, in order.
};

/// Finds the exercises' files in one student's folder, also under other names
/// and in zip files, and changes nothing.
Student read_student(const fs::path& folder,
                     const std::vector<Exercise>& exercises);

} // namespace firenet::exercises
