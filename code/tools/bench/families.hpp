/// \file
/// The boards that the benchmark uses.
#pragma once

#include "firenet/board/board.hpp"

#include <string>
#include <vector>

namespace firenet::bench {

/// Names one board.
struct BoardId {
    std::string family;
    int rows = 0;
    int columns = 0;
    int orientation = 0;

    double cells() const { return static_cast<double>(rows) * columns; }
    bool operator==(const BoardId&) const = default;
};

/// The families on which the tuned solver meets its peers.
std::vector<std::string> nine_families();

/// Makes the board, with seed 1. Throws a Failure for an unknown family.
Board make_board(const BoardId& id);

} // namespace firenet::bench
