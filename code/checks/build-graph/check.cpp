#include "tools/grader/checking/cases.hpp"

namespace firenet::check::build_graph {

void expect_shape(const Reduced& truth, const BipartiteGraph& graph) {
    const auto sizes = [](const BipartiteGraph& of) {
        return to_string(of.left_count()) + " on the left, " +
               to_string(of.right_count()) + " on the right and " +
               counted(of.edge_count(), "edge");
    };
    if (sizes(graph) == sizes(truth.graph)) return;
    const bool sides_right = graph.left_count() == truth.graph.left_count() &&
                             graph.right_count() == truth.graph.right_count();
    reject(sides_right ? "the wrong number of edges"
                       : "the wrong number of vertices",
           "Counting vertices and edges, your graph has " + sizes(graph) +
               ". It should have " + sizes(truth.graph) + ".",
           draw_with_segments(truth.board),
           sides_right
               ? "Each open cell is one edge, and there are no others." +
                     see("04-segment-graph.md#cells-are-edges")
               : "The left side has a vertex for each row segment, and the "
                 "right side for each column segment. Walls decide how many "
                 "there are of each." +
                     see("04-segment-graph.md#two-sides"));
}

std::pair<bool, bool> shared_ends(Edge a, Edge b) {
    return {a.left == b.left, a.right == b.right};
}

/// Two edges must share a vertex exactly when their cells share a segment.
void expect_same_clashes(const Reduced& truth, const std::vector<Edge>& edges,
                         const std::vector<Cell>& cells) {
    for (std::size_t i = 0; i < edges.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const Cell a = cells[j];
            const Cell b = cells[i];
            if (shared_ends(edges[i], edges[j]) ==
                shared_ends(truth.edge_at(a), truth.edge_at(b)))
                continue;
            reject("edges and cells disagree",
                   "Your edge " + name_of(edges[j]) + " maps back to " +
                       name(a) + ", and your edge " + name_of(edges[i]) +
                       " to " + name(b) + ". Both cannot be right.",
                   draw_with_segments(truth.board,
                                      {showing("the cells", {}, {a, b})}),
                   "Two edges must share a vertex exactly when their cells "
                   "share a segment. Print the edge that each of your two "
                   "functions takes these cells to be." +
                       see("04-segment-graph.md#there-and-back"));
        }
    }
}

void run(decltype(::build_graph) build, decltype(::to_blockhouses) map_back) {
    for (const Board& board : boards_up_to(5)) {
        if (!next_case()) continue;
        const Reduced truth(board);
        const exercise::Segments segments(board);
        const std::string picture = draw_with_segments(board);
        given(picture);
        const exercise::BipartiteGraph graph = build(board, segments);
        expect_shape(truth, graph);
        const auto blockhouses = [&](const Matching& matching) {
            given(picture);
            Placement placement = map_back(board, segments, matching);
            if (std::ssize(placement) != matching.size())
                reject("not one blockhouse for each matched edge",
                       "to_blockhouses() turns a matching of " +
                           counted(matching.size(), "edge") + " into " +
                           counted(std::ssize(placement), "blockhouse") + ".",
                       draw_with_segments(board, {showing("yours", placement)}),
                       "Each matched edge is one blockhouse: on the cell whose "
                       "row segment is matched to that cell's own column "
                       "segment." +
                           see("04-segment-graph.md#there-and-back"));
            expect_legal(board, placement);
            return placement;
        };
        std::vector<Edge> edges;
        std::vector<Cell> cells;
        for (const Left left : graph.lefts()) {
            for (const Right right : graph.neighbours(left)) {
                Matching single(graph);
                single.pair(left, right);
                edges.push_back({left, right});
                cells.push_back(blockhouses(single).front());
            }
        }
        expect_same_clashes(truth, edges, cells);
        blockhouses(maximum_matching(graph));
    }
}

} // namespace firenet::check::build_graph
