// Chapter 4.
#include "tools/grader/checks/cases.hpp"

namespace firenet::check {
namespace {

using Grid = std::vector<std::vector<int>>;

bool share_segment(const Segments& segments, bool rows, Cell a, Cell b) {
    return rows ? segments.at(a).row == segments.at(b).row
                : segments.at(a).column == segments.at(b).column;
}

void expect_labels(const Board& board, const Grid& labels, bool rows) {
    const std::string kind = rows ? "row" : "column";
    bool fits = std::ssize(labels) == board.rows();
    for (const auto& row : labels)
        fits = fits && std::ssize(row) == board.columns();
    if (!fits)
        reject("Your " + kind + "_segment does not have the board's shape.",
               draw(board),
               "It needs board.rows() rows of board.columns() numbers.");
    const Segments segments(board);
    const auto label = [&](Cell at) {
        return to_string(labels[at.row][at.column]);
    };
    const std::vector<Cell> cells = open_cells(board);
    for (const Cell a : cells) {
        for (const Cell b : cells) {
            const bool together = share_segment(segments, rows, a, b);
            if (together == (label(a) == label(b))) continue;
            const bool in_line = rows ? a.row == b.row : a.column == b.column;
            reject(
                name(a) + " and " + name(b) +
                    (together ? " lie in one " + kind +
                                    " segment, but their numbers differ."
                              : " lie in different " + kind +
                                    " segments, but have the same number."),
                draw(board, {{"your " + kind + "_segment", label, {}, {a, b}}}),
                (together  ? "Keep a number until a wall or the border."
                 : in_line ? "A wall ends a segment, so the cell after it "
                             "needs a new number."
                           : "The border ends a segment too, and no two " +
                                 kind + "s may share a number.") +
                    see("04-segment-graph.md#numbering-the-segments"));
        }
    }
}

void expect_shape(const Reduced& truth, const BipartiteGraph& graph) {
    const auto sizes = [](const BipartiteGraph& of) {
        return to_string(of.left_count()) + " on the left, " +
               to_string(of.right_count()) + " on the right and " +
               counted(of.edge_count(), "edge");
    };
    if (sizes(graph) == sizes(truth.graph)) return;
    const bool sides_right = graph.left_count() == truth.graph.left_count() &&
                             graph.right_count() == truth.graph.right_count();
    const bool whole_rows = graph.left_count() == truth.board.rows() &&
                            graph.right_count() == truth.board.columns();
    reject("Counting vertices and edges, your graph has " + sizes(graph) +
               ". It should have " + sizes(truth.graph) + ".",
           draw_with_segments(truth.board, {showing("the board")}),
           sides_right
               ? "Each open cell is one edge, and there are no others." +
                     see("04-segment-graph.md#cells-are-edges")
           : whole_rows
               ? "You seem to have a vertex for each whole row and column. It "
                 "is segments that hold at most one blockhouse." +
                     see("04-segment-graph.md#why-not-whole-rows")
               : "The left side has a vertex for each row segment, and the "
                 "right side for each column segment." +
                     see("04-segment-graph.md#two-sides"));
}

/// Two edges must share a vertex exactly when their cells share a segment.
void expect_same_clashes(const Reduced& truth, const std::vector<Edge>& edges,
                         const std::vector<Cell>& cells) {
    for (std::size_t i = 0; i < edges.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const Cell a = cells[j];
            const Cell b = cells[i];
            if (share_segment(truth.segments, true, a, b) ==
                    (edges[i].left == edges[j].left) &&
                share_segment(truth.segments, false, a, b) ==
                    (edges[i].right == edges[j].right))
                continue;
            const auto ends = [](Edge edge) {
                return name_of(edge.left) + "-" + name_of(edge.right);
            };
            reject("Your edge " + ends(edges[j]) + " maps back to " + name(a) +
                       ", and your edge " + ends(edges[i]) + " to " + name(b) +
                       ". Both cannot be right.",
                   draw_with_segments(truth.board,
                                      {showing("the cells", {}, {a, b})}),
                   "Two edges must share a vertex exactly when their cells "
                   "share a segment. An edge stands for the cell where its "
                   "two segments cross; a segment's number is not its row or "
                   "its column." +
                       see("04-segment-graph.md#there-and-back"));
        }
    }
}

/// The most dominoes, by keeping the best count for each set of the next
/// `columns` cells that earlier dominoes already lie on.
int domino_count(const Board& board) {
    const int below = 1 << (board.columns() - 1);
    std::vector<int> best(2 * below, -board.size());
    best[0] = 0;
    for (int index = 0; index < board.size(); ++index) {
        const Cell cell = board.cell(index);
        std::vector<int> next(best.size(), -board.size());
        for (int used = 0; used < 2 * below; ++used) {
            const auto offer = [&](int more, int gain) {
                int& entry = next[used >> 1 | more];
                entry = std::max(entry, best[used] + gain);
            };
            offer(0, 0);
            if (!board.is_open(cell) || used & 1) continue;
            if (board.is_open(cell + Cell{1, 0})) offer(below, 1);
            if (board.is_open(cell + Cell{0, 1}) && !(used & 2)) offer(1, 1);
        }
        best = next;
    }
    return best[0];
}

void expect_dominoes(const Board& board, const std::vector<Domino>& answer) {
    const auto letter = [&](Cell cell) {
        std::string letters;
        for (std::size_t i = 0; i < answer.size() && letters.size() < 4; ++i)
            if (answer[i].first == cell || answer[i].second == cell)
                letters += static_cast<char>('a' + i % 26);
        return letters;
    };
    const auto picture = [&](const std::vector<Cell>& marked) {
        return draw(board, {{"yours, a letter each", letter, {}, marked}});
    };
    std::vector<Cell> used;
    for (const auto& [a, b] : answer) {
        if (!board.is_open(a) || !board.is_open(b) ||
            std::abs(a.row - b.row) + std::abs(a.column - b.column) != 1)
            reject("You lay a domino on " + name(a) + " and " + name(b) + ".",
                   picture({a, b}),
                   "A domino needs two open cells that share a side.");
        for (const Cell cell : {a, b}) {
            if (has(used, cell))
                reject("Two of your dominoes overlap on " + name(cell) + ".",
                       picture({cell}),
                       "A matching uses each vertex once. If a cell is a "
                       "vertex on both sides, it can be used twice. How can "
                       "you split the cells so that every domino has one of "
                       "each kind?" +
                           see("04-segment-graph.md#two-sides"));
            used.push_back(cell);
        }
    }
    const int most = domino_count(board);
    if (std::ssize(answer) < most)
        reject("There is room for " + to_string(most) + " here, and you lay " +
                   to_string(answer.size()) + ".",
               picture({}),
               "Every place where a domino could lie must be an edge of your "
               "graph, whichever way it points from its left vertex." +
                   see("04-segment-graph.md#placements-are-matchings"));
}

} // namespace

void label_segments(decltype(::label_segments) yours) {
    for (const Board& board : boards_up_to(6)) {
        given(draw(board));
        const Labels labels = yours(board);
        expect_labels(board, labels.row_segment, true);
        expect_labels(board, labels.column_segment, false);
    }
}

void build_graph(decltype(::build_graph) build,
                 decltype(::to_blockhouses) map_back) {
    for (const Board& board : boards_up_to(5)) {
        const Reduced truth(board);
        const exercise::Segments segments(board);
        const std::string picture =
            draw_with_segments(board, {showing("the board")});
        given(picture);
        const exercise::BipartiteGraph graph = build(board, segments);
        expect_shape(truth, graph);
        const auto blockhouses = [&](const Matching& matching) {
            given(picture);
            Placement placement = map_back(board, segments, matching);
            if (std::ssize(placement) != matching.size())
                reject("to_blockhouses() turns a matching of " +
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

void dominoes(decltype(::most_dominoes) yours) {
    std::vector<Board> boards = boards_up_to(6);
    // Without two opposite corners, a search that tries everything never ends.
    boards.emplace_back(10, 10);
    boards.back().set({0, 0}, Tile::wall);
    boards.back().set({9, 9}, Tile::wall);
    for (const Board& board : boards) {
        given(draw(board));
        expect_dominoes(board, yours(board));
    }
}

} // namespace firenet::check
