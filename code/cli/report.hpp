/// \file
/// Prints a solution. A large one goes out piece by piece, never held whole.
#pragma once

#include "firenet/solve.hpp"

namespace firenet::cli {

/// `--json`: one object on one line.
void print_json(const Board& board, const Solution& solution);

/// `--show`: the count, the board, any cover and forced cells, a blank line.
void print_shown(const Board& board, const Solution& solution);

} // namespace firenet::cli
