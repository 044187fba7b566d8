/// \file
/// The answers with which the checks are tested.
#pragma once

#include "tools/grader/course.hpp"

namespace firenet::exercises {

/// One answer to an exercise.
struct Specimen {
    std::string name;
    std::string source;
    std::string says{}; ///< Words that the report on a wrong one must contain.
};

/// Applies each entry of the exercise's file `edits`, if it exists, to the
/// solution. Throws a Failure if an edit does not fit in exactly one place.
std::vector<Specimen> variants(const Course& course, const Exercise& exercise,
                               const std::string& edits);

} // namespace firenet::exercises
