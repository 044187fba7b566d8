/// \file
/// The commands of the runner's two programs. course-learner has the learner's,
/// without their options, and is quick to build. course-exercises has them all.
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
    std::optional<std::int64_t> hints;     ///< How many a student copy keeps.
    std::optional<std::string> gradescope; ///< The autograder to write.
    std::optional<std::string> checkout;   ///< If not the one that built this.
};

/// Throws a Failure to end with any status but 0.
using Command = void(const Course& course, const Request& request);

Command exercise_command, watch_command, hint_command, solution_command,
    reset_command, list_command, grade_command; // In learner.cpp.
Command class_command;                          // In class/.
Command export_command, card_command, table_command,
    bundle_command;                            // In instructor/.
Command gradescope_command, autograde_command; // In gradescope/.

/// A command as it is typed.
struct Usage {
    std::string name;
    std::string arguments; ///< Optional in brackets, and repeatable with dots.
    Command* run;
    std::string summary;

    std::string line() const { return name + " " + arguments; }
};

/// The learner's commands, in the order of the help.
std::vector<Usage> learner_commands();

/// Runs the command, if it has been given as many words as it takes.
void carry_out(const Usage& usage, const Request& request);

} // namespace firenet::exercises
