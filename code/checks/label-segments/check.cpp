#include "tools/grader/checking/cases.hpp"

namespace firenet::check::label_segments {

void expect_labels(const Board& board,
                   const std::vector<std::vector<int>>& labels, bool rows) {
    const std::string kind = rows ? "row" : "column";
    bool fits = std::ssize(labels) == board.rows();
    for (const auto& row : labels)
        fits = fits && std::ssize(row) == board.columns();
    if (!fits)
        reject("a table of the wrong shape",
               "Your " + kind + "_segment does not have the board's shape.",
               draw(board),
               "It needs board.rows() rows of board.columns() numbers.");
    const Segments segments(board);
    const auto label = [&](Cell at) {
        return to_string(labels[at.row][at.column]);
    };
    const std::vector<Cell> cells = open_cells(board);
    for (const Cell a : cells) {
        for (const Cell b : cells) {
            const bool together =
                rows ? segments.at(a).row == segments.at(b).row
                     : segments.at(a).column == segments.at(b).column;
            if (together == (label(a) == label(b))) continue;
            const bool in_line = rows ? a.row == b.row : a.column == b.column;
            reject(
                together ? "splits a segment" : "joins two segments",
                name(a) + " and " + name(b) +
                    (together ? " lie in one " + kind +
                                    " segment, but their numbers differ."
                              : " lie in different " + kind +
                                    " segments, but have the same number."),
                draw(board, {{"your " + kind + "_segment", label, {}, {a, b}}}),
                (together  ? "A cell has the same number as the open cell "
                             "before it in its segment. Look at where yours "
                             "takes its number from."
                 : in_line ? "A wall ends a segment, so the cell after it "
                             "needs a new number."
                           : "Cells in different " + kind + "s never share a " +
                                 kind +
                                 " segment. Look at where each of the two "
                                 "takes its number from.") +
                    see("04-segment-graph.md#numbering-the-segments"));
        }
    }
}

void run(decltype(::label_segments) yours) {
    for (const Board& board : boards_up_to(6)) {
        if (!next_case()) continue;
        const Labels labels = ask(yours, board);
        expect_labels(board, labels.row_segment, true);
        expect_labels(board, labels.column_segment, false);
    }
}

} // namespace firenet::check::label_segments
