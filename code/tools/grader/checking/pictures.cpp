#include "tools/grader/checking/pictures.hpp"

#include "firenet/text/write.hpp"
#include "tools/grader/text.hpp"

#include <algorithm>

namespace firenet::check {
namespace {

using exercises::padded, exercises::page_width;
using Lines = std::vector<std::string>;

constexpr int tallest_picture = 12;

std::string symbol(const Board& board, const Panel& panel, Cell cell) {
    std::string text;
    if (has(panel.blockhouses, cell))
        text = "B";
    else if (panel.label && !board.stops_fire(cell))
        text = panel.label(cell);
    if (text.empty()) text.assign(1, ".Xo"[number(board.at(cell))]);
    return has(panel.marked, cell) ? "[" + text + "]" : " " + text + " ";
}

/// The title, the columns' numbers and the rows, all equally wide.
Lines lines_of(const Board& board, const Panel& panel) {
    Lines symbols;
    std::size_t width = 3;
    for (int index = 0; index < board.size(); ++index) {
        symbols.push_back(symbol(board, panel, board.cell(index)));
        width = std::max(width, symbols.back().size());
    }
    Lines lines{"  " + panel.title, "    "};
    for (int column = 1; column <= board.columns(); ++column)
        lines.back() += padded(" " + std::to_string(column), width);
    for (int row = 0; row < board.rows(); ++row) {
        lines.push_back(padded("  " + std::to_string(row + 1), 4));
        for (int column = 0; column < board.columns(); ++column)
            lines.back() += padded(symbols[board.index({row, column})], width);
    }
    const std::size_t widest = std::max(lines[0].size(), lines[1].size());
    for (std::string& line : lines)
        line = padded(line, widest + 2);
    return lines;
}

std::string joined(const Lines& lines) {
    std::string text;
    for (const std::string& line : lines)
        text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    return text;
}

} // namespace

std::string draw(const Board& board, const std::vector<Panel>& panels) {
    if (board.rows() > tallest_picture)
        return (board == Board(board.rows(), board.columns()) ? "  An open"
                                                              : "  A") +
               (" board of " + counted(board.rows(), "row")) + " and " +
               counted(board.columns(), "column") + ".\n";
    std::string text;
    Lines band(board.rows() + 2);
    for (const Panel& panel : panels) {
        const Lines lines = lines_of(board, panel);
        if (!band[0].empty() && band[0].size() + lines[0].size() > page_width) {
            text += joined(band) + "\n";
            band.assign(band.size(), "");
        }
        for (std::size_t i = 0; i < lines.size(); ++i)
            band[i] += lines[i];
    }
    return text + joined(band);
}

std::string draw_with_segments(const Board& board, std::vector<Panel> panels) {
    const Segments segments(board);
    panels.push_back({"row segments",
                      [&](Cell cell) { return name(segments.at(cell).row); }});
    panels.push_back({"column segments", [&](Cell cell) {
                          return name(segments.at(cell).column);
                      }});
    return draw(board, panels);
}

bool has(const std::vector<Cell>& cells, Cell cell) {
    return std::find(cells.begin(), cells.end(), cell) != cells.end();
}

} // namespace firenet::check
