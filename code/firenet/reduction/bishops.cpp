#include "firenet/reduction/bishops.hpp"

#include <algorithm>

namespace firenet {

/// Along one diagonal row + column is constant; along the other, column - row.
std::optional<Board> turned(const Board& board) {
    const int side = std::max(board.rows() + board.columns() - 1, 0);
    if (std::int64_t{side} * side > max_cells) return std::nullopt;
    std::vector<Tile> tiles(side * side, Tile::pit);
    for (int index = 0; index < board.size(); ++index) {
        const auto [row, column] = board.cell(index);
        const Cell to{row + column, column - row + board.rows() - 1};
        tiles[to.row * side + to.column] = board.at({row, column});
    }
    return Board(side, side, std::move(tiles));
}

Cell turned_back(const Board& board, Cell cell) {
    const int difference = cell.column - (board.rows() - 1);
    return {(cell.row - difference) / 2, (cell.row + difference) / 2};
}

} // namespace firenet
