/// \file
/// Families of boards. The same arguments give the same board on every
/// platform. Each requires sides of at least 1 and at most max_cells cells.
#pragma once

#include "firenet/board/board.hpp"

#include <cstdint>

namespace firenet {

/// The chance, from 0 to 1, that a random cell is a wall, and that it is a pit.
struct Shares {
    double walls = 0;
    double pits = 0;
};

/// Draws every cell independently.
Board random_board(int rows, int columns, Shares shares, std::uint64_t seed);

/// The board whose cell with index i is a wall when bit i of `walls` is set.
/// Counting `walls` up from 0 lists every board. Requires at most 64 cells.
Board numbered_board(int rows, int columns, std::uint64_t walls);

/// Open on and above the diagonal from bottom left to top right.
Board triangle_board(int rows, int columns);

/// A wall wherever (row + column) mod 3 is 2, counting from 0.
Board stairs_board(int rows, int columns);

/// Open rooms of 16x16 cells, with one door at a random place in every wall.
Board rooms_board(int rows, int columns, std::uint64_t seed);

/// Rungs of two rows each among pits, with a number of routes to a dead end
/// that doubles with every rung, and one long route that succeeds.
Board ladder_board(int size);

/// A board whose segment graph is one path that winds across all of it.
Board snake_board(int rows, int columns);

/// A lattice of single walls, 13 cells apart in every row and column, and one
/// stray wall in a thousand cells. Its augmenting paths are many and long.
Board pillars_board(int rows, int columns, std::uint64_t seed);

/// An open hall above staircase corridors, each of another length. They take
/// two fifths of the rows, or as many as there are columns if that is fewer.
Board organ_board(int rows, int columns);

/// The same hall above a lattice of walls 5 cells apart, with a few strays.
Board yard_board(int rows, int columns, std::uint64_t seed);

/// A tall hall at the top right and a wide one at the bottom left, joined by
/// stairs of every length in the corner between them.
Board junction_board(int rows, int columns);

} // namespace firenet
