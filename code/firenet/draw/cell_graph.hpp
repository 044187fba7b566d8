/// \file
/// The graph of the cells that see each other.
#pragma once

#include "firenet/board/placement.hpp"

#include <string>

namespace firenet {

/// The graph whose vertices are open cells, joined when they see each other.
/// Its edges grow with the cube of the side, so keep the board small.
std::string cell_graph_dot(const Board& board, const Placement& placement);

} // namespace firenet
