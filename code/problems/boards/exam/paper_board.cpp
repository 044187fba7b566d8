#include "problems/boards/exam/paper_board.hpp"

#include "firenet/text/write.hpp"
#include "problems/tasks/two_sides.hpp"

#include <algorithm>

namespace firenet::problems::exam {

Board scattered_board(Random& random, int rows, int columns, int walls,
                      int pits) {
    Board board(rows, columns);
    const Vertices order = random.order(board.size());
    for (int at = 0; at < walls + pits; ++at)
        board.set(board.cell(order[at]), at < walls ? Tile::wall : Tile::pit);
    return board;
}

Panel numbered(Panel panel, const Board& board) {
    constexpr int margin = 16;
    tasks::shift(panel, {margin, margin});
    for (int row = 0; row < board.rows(); ++row)
        panel.write({6, margin + centre_of({row, 0}).y}, from_one(row));
    for (int column = 0; column < board.columns(); ++column)
        panel.write({margin + centre_of({0, column}).x, 7}, from_one(column));
    return panel;
}

Panel board_figure(const Board& board, const Placement& placement) {
    Panel panel = board_panel(board);
    for (const Cell cell : placement)
        panel.shapes.push_back({Look::piece, centre_of(cell), {24, 24}, "B"});
    return numbered(panel, board);
}

std::string letter_of(const Board& board, Cell cell) {
    const std::vector<Cell> open = open_cells(board);
    const auto place = std::find(open.begin(), open.end(), cell) - open.begin();
    return {static_cast<char>('a' + place)};
}

std::string letters_of(const Board& board, const Placement& placement) {
    if (placement.empty()) return "∅";
    return joined(
        each(placement, [&](Cell cell) { return letter_of(board, cell); }), "");
}

Panel lettered_board(const Board& board) {
    Panel panel = board_panel(board);
    for (const Cell cell : open_cells(board))
        panel.shapes[board.index(cell)].label = letter_of(board, cell);
    return panel;
}

std::string cells_text(const std::vector<Cell>& cells) {
    return listed(cells, [](Cell cell) { return name(cell); });
}

Grid cell_table(const Board& board,
                const std::function<std::string(Cell)>& entry) {
    Grid grid{.head = {""}, .given = 1};
    for (int column = 0; column < board.columns(); ++column)
        grid.head.push_back("column " + from_one(column));
    for (int row = 0; row < board.rows(); ++row) {
        grid.rows.push_back({"row " + from_one(row)});
        for (Cell cell{row, 0}; board.contains(cell); ++cell.column)
            grid.rows.back().push_back(board.is_open(cell) ? entry(cell)
                                                           : wall_entry);
    }
    return grid;
}

} // namespace firenet::problems::exam
