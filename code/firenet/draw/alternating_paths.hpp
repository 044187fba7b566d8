/// \file
/// Two pictures of alternating paths: those between two placements, and those
/// that a search can follow.
#pragma once

#include "firenet/draw/scene.hpp"

#include <string>

namespace firenet {

/// The edges that two legal placements do not share: ours thick, theirs dashed.
std::string overlay_dot(const Board& board, const Placement& ours,
                        const Placement& theirs);

/// The row segments, with an arrow from each to those whose partner it could
/// take, and a double border on those with an unmatched neighbour. If the scene
/// has layers, only the arrows that lead one layer deeper.
std::string arrows_dot(const Board& board, const Scene& scene);

} // namespace firenet
