#include "firenet/draw/whole_rows.hpp"

#include "firenet/draw/painter.hpp"

#include <algorithm>

namespace firenet {

std::string whole_rows_dot(const Board& board, const Placement& placement) {
    Canvas canvas;
    const Painter painter(board);
    painter.paint_board(canvas, {}, {"", placement}, {false, false});
    const int left = painter.board_size().x + 64;
    const auto id = [](const std::string& word, int at) {
        return dot_string(word + " " + std::to_string(at + 1));
    };
    for (int row = 0; row < board.rows(); ++row)
        canvas.node(id("row", row), {left, 40 + 48 * row}, {56, 24},
                    "label=" + id("row", row));
    for (int column = 0; column < board.columns(); ++column)
        canvas.node(id("column", column), {left + 160, 40 + 48 * column},
                    {76, 26}, "shape=ellipse label=" + id("column", column));
    for (const Cell cell : open_cells(board))
        canvas.edge(
            id("row", cell.row), id("column", cell.column),
            "tailport=e headport=w " +
                (std::count(placement.begin(), placement.end(), cell) > 0
                     ? "penwidth=4"
                     : "color=" + dot_string(colour::line)));
    return canvas.finish();
}

} // namespace firenet
