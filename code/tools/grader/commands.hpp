/// \file
/// The commands of course-exercises. Each returns its exit status.
#pragma once

#include "tools/grader/course.hpp"

namespace firenet::exercises {

/// What the command line said, besides the command.
struct Request {
    std::vector<std::string> words;
    bool json = false;
    bool solutions = false;
};

int exercise_command(const Course& course, const Request& request);
int watch_command(const Course& course, const Request& request);
int hint_command(const Course& course, const Request& request);
int solution_command(const Course& course, const Request& request);
int reset_command(const Course& course, const Request& request);
int list_command(const Course& course, const Request& request);
int grade_command(const Course& course, const Request& request);
int export_command(const Course& course, const Request& request);
int card_command(const Course& course, const Request& request);
int table_command(const Course& course, const Request& request);

} // namespace firenet::exercises
