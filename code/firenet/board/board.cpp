#include "firenet/board/board.hpp"

#include <utility>

namespace firenet {

Board::Board(int rows, int columns, Tile fill)
    : rows_(rows), columns_(columns), tiles_(rows * columns, fill) {}

std::vector<Cell> open_cells(const Board& board) {
    std::vector<Cell> cells;
    for (int row = 0; row < board.rows(); ++row)
        for (int column = 0; column < board.columns(); ++column)
            if (board.is_open({row, column})) cells.push_back({row, column});
    return cells;
}

Board oriented(const Board& board, int orientation) {
    const bool swapped = (orientation & 4) != 0;
    Board result(swapped ? board.columns() : board.rows(),
                 swapped ? board.rows() : board.columns());
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            Cell to{row, column};
            if (orientation & 1) to.column = board.columns() - 1 - column;
            if (orientation & 2) to.row = board.rows() - 1 - row;
            if (swapped) std::swap(to.row, to.column);
            result.set(to, board.at({row, column}));
        }
    }
    return result;
}

} // namespace firenet
