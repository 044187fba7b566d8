/// \file
/// The graph that would serve if a board had no walls.
#pragma once

#include "firenet/board/placement.hpp"

#include <string>

namespace firenet {

/// The board beside the graph whose vertices are whole rows and columns.
std::string whole_rows_dot(const Board& board, const Placement& placement);

} // namespace firenet
