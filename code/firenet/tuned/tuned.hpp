/// \file
/// The solver for big boards.
#pragma once

#include "firenet/board/certificate.hpp"
#include "firenet/tuned/options.hpp"

#include <cstdint>

namespace firenet {

/// What solve_tuned() found.
struct TunedResult {
    Placement placement;    ///< A best placement, in reading order.
    Cover cover;            ///< Whole segments; empty unless asked for.
    std::int64_t steps = 0; ///< How many times an edge was looked at.
};

/// A best placement, in O((vertices + edges) * sqrt(vertices)) after a scan of
/// the cells. It uses no recursion, and the result is the same for any number
/// of threads. Small boards get one thread, and none more than 8.
TunedResult solve_tuned(const Board& board, const TunedOptions& options = {});

} // namespace firenet
