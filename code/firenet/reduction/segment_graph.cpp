#include "firenet/reduction/segment_graph.hpp"

#include <utility>

namespace firenet {

CellGraph segment_graph(const Board& board, const Segments& segments) {
    std::vector<Cell> cells = open_cells(board);
    std::vector<Edge> edges;
    for (const Cell cell : cells)
        edges.push_back(edge_of(segments.at(cell)));
    BipartiteGraph graph(segments.rows().size(), segments.columns().size(),
                         edges);
    return {std::move(graph), std::move(edges), std::move(cells)};
}

Placement to_placement(const CellGraph& reduced, const Matching& matching) {
    Placement placement;
    for (std::size_t i = 0; i < reduced.edges.size(); ++i)
        if (matching.contains(reduced.edges[i]))
            placement.push_back(reduced.cells[i]);
    return placement;
}

Matching to_matching(const BipartiteGraph& graph, const Segments& segments,
                     const Placement& placement) {
    Matching matching(graph);
    for (const Cell cell : placement) {
        const Edge edge = edge_of(segments.at(cell));
        matching.pair(edge.left, edge.right);
    }
    return matching;
}

Cover to_cover(const Segments& segments, const VertexCover& vertices) {
    Cover cover;
    for (const Left left : vertices.lefts)
        cover.push_back(segments.rows()[RowSegment{number(left)}]);
    for (const Right right : vertices.rights)
        cover.push_back(segments.columns()[ColumnSegment{number(right)}]);
    return cover;
}

Cell cell_of(const Segments& segments, Edge edge) {
    const Crossing crossing = crossing_of(edge);
    return {segments.rows()[crossing.row].from.row,
            segments.columns()[crossing.column].from.column};
}

} // namespace firenet
