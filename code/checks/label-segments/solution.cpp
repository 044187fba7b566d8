#include "exercises/kit.hpp"

// In reading order, the cells to the left and above already have their numbers.
// A cell carries on their segments, or begins new ones after a wall or border.
Labels label_segments(const Board& board) {
    std::vector across(board.rows(), std::vector<int>(board.columns()));
    std::vector down = across;
    int rows = 0;
    int columns = 0;
    for (int row = 0; row < board.rows(); ++row) {
        for (int column = 0; column < board.columns(); ++column) {
            if (board.stops_fire({row, column})) continue;
            const bool new_row = board.stops_fire({row, column - 1});
            const bool new_column = board.stops_fire({row - 1, column});
            across[row][column] = new_row ? ++rows : across[row][column - 1];
            down[row][column] = new_column ? ++columns : down[row - 1][column];
        }
    }
    return {across, down};
}
