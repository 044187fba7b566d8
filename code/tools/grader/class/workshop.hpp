/// \file
/// Builds and checks files that are not the checkout's own.
#pragma once

#include "tools/grader/attempt.hpp"

namespace firenet::exercises {

/// A scratch folder, and the commands that LearnerTargets.cmake wrote down.
class Workshop {
public:
    /// Builds the checks that these exercises need. Throws a Failure if the
    /// course itself does not build.
    Workshop(const Course& course, const std::vector<Exercise>& exercises);

    /// Takes a few seconds, and saves about one on each file after it.
    void precompile_kit();

    /// Several threads may call it at once.
    Attempt try_source(const Exercise& exercise,
                       const std::string& source) const;

private:
    const Course& course_;
    cli::ScratchFolder scratch_;
    std::vector<std::string> compile_;
    std::vector<std::string> vet_;
    std::vector<std::string> link_;
};

} // namespace firenet::exercises
