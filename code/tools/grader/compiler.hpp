/// \file
/// What the compiler and the linker said about a learner's file, made short.
#pragma once

#include "cli/system/process.hpp"
#include "tools/grader/attempt.hpp"

namespace firenet::exercises {

/// Whether a failed build is known to be the fault of the exercise's file.
bool blames(const Course& course, const Exercise& exercise,
            const cli::Finished& built);

/// The report on a failed build.
Attempt explain_build(const Course& course, const Exercise& exercise,
                      const cli::Finished& built);

/// Adds the warnings of a build to the report on a failure, as far as they fit.
void add_warnings(const Course& course, const Exercise& exercise,
                  const cli::Finished& built, Attempt& attempt);

} // namespace firenet::exercises
