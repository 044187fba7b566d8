/// \file
/// Makes a failing input small.
#pragma once

#include "cli/judge/trial.hpp"

namespace firenet::cli::judge {

/// Drops boards, drops rows with columns, and walls up open cells, for as long
/// as the verdict stays the same and `seconds` have not passed.
Trial shrink(const Subject& subject, Trial failed, double seconds);

} // namespace firenet::cli::judge
