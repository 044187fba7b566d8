/// \file
/// A small board on paper.
#pragma once

#include "firenet/board/placement.hpp"
#include "firenet/draw/board_panel.hpp"
#include "problems/exam/writing.hpp"

namespace firenet::problems::exam {

/// With exactly so many walls and pits.
Board scattered_board(Random& random, int rows, int columns, int walls,
                      int pits = 0);

/// A board's panel, with the numbers of its rows and columns round it.
Panel numbered(Panel panel, const Board& board);
Panel board_figure(const Board& board, const Placement& placement = {});

/// The open cells are called a, b, c and so on, in reading order.
std::string letter_of(const Board& board, Cell cell);
/// Such as `ac`, or `∅`.
std::string letters_of(const Board& board, const Placement& placement);
Panel lettered_board(const Board& board);

/// Such as `(1, 2), (3, 1)`, or `none`.
std::string cells_text(const std::vector<Cell>& cells);

/// An answer that has an entry for each open cell.
Grid cell_table(const Board& board,
                const std::function<std::string(Cell)>& entry);

} // namespace firenet::problems::exam
