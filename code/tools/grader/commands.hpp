/// \file
/// The commands of course-exercises. main.cpp says what each does.
#pragma once

#include "tools/grader/course.hpp"

namespace firenet::exercises {

/// What the command line said, besides the command.
struct Request {
    std::vector<std::string> words;
    bool json = false;
    bool solutions = false;
    std::optional<std::string> class_folder;
    std::optional<std::string> csv;
    std::optional<std::int64_t> seed;
    std::optional<std::int64_t> hints; ///< How many a student copy keeps.
};

/// Throws a Failure to end with any status but 0.
using Command = void(const Course& course, const Request& request);

Command exercise_command, watch_command, hint_command, solution_command,
    reset_command, list_command, grade_command; // In learner.cpp.
Command class_command;                          // In class/grade.cpp.
Command export_command;                         // In export.cpp.
Command card_command, table_command;            // In markdown.cpp.
Command bundle_command;                         // In specimens.cpp.

} // namespace firenet::exercises
