/// \file
/// The student copy: the course without its answers.
#pragma once

#include "tools/grader/course.hpp"

namespace firenet::exercises {

/// Writes the copy into an empty folder, with at most this many
/// hints for each exercise.
void copy_course(const Course& course, const fs::path& target,
                 std::int64_t hints);

/// Whether a student copy would take along what is at this path.
bool is_copied(const Course& course, const fs::path& path);

} // namespace firenet::exercises
