/// \file
/// Builds one exercise and runs its checks.
#pragma once

#include "tools/grader/course.hpp"

namespace firenet::exercises {

/// What came of one run.
struct Attempt {
    bool passed = false;
    std::string report;
};

/// Tries the learner's file, and notes whether it passed. Throws a Failure only
/// if the course itself does not build.
Attempt try_exercise(const Course& course, const Exercise& exercise);

/// Tries the exercise's solution, and notes nothing.
Attempt try_solution(const Course& course, const Exercise& exercise);

} // namespace firenet::exercises
