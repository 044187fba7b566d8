#include "exercises/kit.hpp"

// Without pits, "stops fire" and "holds no blockhouse" are the same question.
// Now the first decides the vertices, and the second decides the edges.
Placement best_with_pits(const Board& board) {
    int lefts = 0;
    int rights = 0;
    std::vector<int> down(board.columns()); // Each column's latest segment.
    std::vector<Edge> edges;
    std::vector<Cell> cells;
    for (int index = 0; index < board.size(); ++index) {
        const auto [row, column] = board.cell(index);
        if (board.stops_fire({row, column})) continue;
        // A segment may begin with a pit, so pits take part in the numbering.
        if (board.stops_fire({row, column - 1})) ++lefts;
        if (board.stops_fire({row - 1, column})) down[column] = rights++;
        if (!board.is_open({row, column})) continue;
        edges.push_back({Left{lefts - 1}, Right{down[column]}});
        cells.push_back({row, column});
    }
    const Matching matching = maximum_matching({lefts, rights, edges});
    Placement placement;
    for (std::size_t i = 0; i < edges.size(); ++i)
        if (matching.contains(edges[i])) placement.push_back(cells[i]);
    return placement;
}
