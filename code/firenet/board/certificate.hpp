/// \file
/// Checks a claimed best placement without trusting any solver.
#pragma once

#include "firenet/board/placement.hpp"
#include "firenet/board/segments.hpp"

#include <vector>

namespace firenet {

/// Segments that together contain every open cell.
using Cover = std::vector<Strip>;

/// What the checker made of a placement and a cover.
enum class Verdict {
    proved,            ///< The placement is legal and none is larger.
    illegal_placement, ///< A blockhouse is under fire or off the open cells.
    sizes_differ,      ///< There is not exactly one strip per blockhouse.
    bad_strip,         ///< `paint` refused a strip.
    uncovered_cell,    ///< An open cell lies in no strip.
};

/// Whether the cover proves the placement best. Takes O(cells + strips), and
/// uses neither the numbering of segments nor any graph.
Verdict check_certificate(const Board& board, const Placement& placement,
                          const Cover& cover);

} // namespace firenet
