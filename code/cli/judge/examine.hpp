/// \file
/// Takes a program through all the boards, in batches.
#pragma once

#include "cli/judge/trial.hpp"

#include <optional>

namespace firenet::cli::judge {

/// How a program fared.
struct Examination {
    std::int64_t boards_passed = 0; ///< In batches that it got wholly right.
    std::optional<Trial> failure;   ///< The smallest found, if there is one.
};

/// Tries boards with sides up to `max_size`, smallest first, until one fails.
Examination examine(const Subject& subject, int max_size);

} // namespace firenet::cli::judge
