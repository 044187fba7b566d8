/// \file
/// Which of a student's files answers each exercise.
#pragma once

#include "tools/grader/attempt.hpp"
#include "tools/grader/class/uploads.hpp"

namespace firenet::exercises {

/// One student's work on one exercise.
struct Work {
    /// In UTF-8, with LF line ends. Nothing if there is no one file to try.
    std::optional<std::string> source;
    std::string path;     ///< Where it was found, in the student's folder.
    Attempt attempt;      ///< Already made if there is no source.
    std::string unused{}; ///< A line for each file that was passed over.
};

/// A row of the sheet, or one for each member of a group.
struct Student {
    std::string name;                      ///< Unlike any other student's.
    std::vector<Work> work;                ///< For each exercise, in order.
    std::vector<std::string> full_names{}; ///< As a course site gives them.
};

/// Finds each exercise's file, also under another name or in a zip file.
std::vector<Work> find_work(Uploads uploads,
                            const std::vector<Exercise>& exercises);

/// The same in one student's folder, which it does not change.
Student read_student(const fs::path& folder,
                     const std::vector<Exercise>& exercises);

} // namespace firenet::exercises
