#include "exercises/kit.hpp"

// Names a diagonal segment by the index of its top cell.
int top_of(const Board& board, Cell cell, Cell upwards) {
    while (board.is_open(cell + upwards))
        cell = cell + upwards;
    return board.index(cell);
}

// A bishop uses up one diagonal segment of each kind, and two such segments
// cross in at most one cell. That is all that the reduction needs.
Edge diagonals_of(const Board& board, Cell cell) {
    return {Left{top_of(board, cell, {-1, -1})},
            Right{top_of(board, cell, {-1, 1})}};
}

Placement most_bishops(const Board& board) {
    Placement cells;
    std::vector<Edge> edges;
    for (int index = 0; index < board.size(); ++index) {
        if (!board.is_open(board.cell(index))) continue;
        cells.push_back(board.cell(index));
        edges.push_back(diagonals_of(board, cells.back()));
    }
    const Matching best = maximum_matching({board.size(), board.size(), edges});
    std::erase_if(cells, [&](Cell cell) {
        return !best.contains(diagonals_of(board, cell));
    });
    return cells;
}
