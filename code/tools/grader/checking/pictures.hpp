/// \file
/// Boards drawn in text, with what went wrong marked.
#pragma once

#include "firenet/board/placement.hpp"

#include <functional>
#include <string>
#include <vector>

namespace firenet::check {

/// One drawing of a board, under a title.
struct Panel {
    std::string title;
    /// What to write on each cell that is not a wall; empty for its symbol.
    std::function<std::string(Cell)> label{};
    Placement blockhouses{};
    std::vector<Cell> marked{}; ///< Drawn in brackets.
};

/// A panel of blockhouses.
inline Panel showing(const std::string& title,
                     const Placement& blockhouses = {},
                     const std::vector<Cell>& marked = {}) {
    return {title, {}, blockhouses, marked};
}

/// The panels side by side, as many to a line as fit, with numbered edges.
/// Put those that matter most first. A very tall board is only described.
std::string draw(const Board& board,
                 const std::vector<Panel>& panels = {showing("the board")});

/// The panels, then two that name each cell's row segment and column segment.
std::string draw_with_segments(const Board& board, std::vector<Panel> panels = {
                                                       showing("the board")});

/// Whether the list has this cell.
bool has(const std::vector<Cell>& cells, Cell cell);

} // namespace firenet::check
