/// \file
/// The boards that the judge tries: squares of open cells and walls.
#pragma once

#include "cli/judge/trial.hpp"

namespace firenet::cli::judge {

/// The contest's largest side. Up to here the judge tries every board.
inline constexpr int contest_size = 4;

/// The sides to try, smallest first: each up to 12, then ever further apart.
std::vector<int> sides_up_to(int max_size);

/// Every board of this side if the contest allows it; otherwise traps, regular
/// shapes and seeded boards.
Boards boards_of_side(int side);

/// The known mistakes' traps of this side, in every orientation.
Boards traps_of_side(int side);

/// Seeded boards of mixed sides, for bugs that need a large board before a
/// small one, or a crowded one before an empty one.
Boards mixed_boards(int max_side, int count);

} // namespace firenet::cli::judge
