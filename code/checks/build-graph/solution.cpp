#include "exercises/kit.hpp"

// Both directions use this one function, so they cannot disagree.
Edge edge_for(const Segments& segments, Cell cell) {
    const Crossing crossing = segments.at(cell);
    return {Left{number(crossing.row)}, Right{number(crossing.column)}};
}

BipartiteGraph build_graph(const Board& board, const Segments& segments) {
    std::vector<Edge> edges;
    for (int index = 0; index < board.size(); ++index)
        if (board.is_open(board.cell(index)))
            edges.push_back(edge_for(segments, board.cell(index)));
    return {segments.rows().size(), segments.columns().size(), edges};
}

// Two segments cross in at most one cell, so a matched edge is found once.
Placement to_blockhouses(const Board& board, const Segments& segments,
                         const Matching& matching) {
    Placement placement;
    for (int index = 0; index < board.size(); ++index) {
        const Cell cell = board.cell(index);
        if (!board.is_open(cell)) continue;
        const Edge edge = edge_for(segments, cell);
        if (matching.contains(edge)) placement.push_back(cell);
    }
    return placement;
}
