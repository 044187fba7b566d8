/// \file
/// The driver's client for boards: a chapter's program, or `firenet solve`.
#pragma once

#include "cli/boards/drawing.hpp"
#include "cli/boards/input.hpp"
#include "cli/driver/driver.hpp"

namespace firenet::cli {

/// What sets one program for boards apart from the others, and its options.
struct BoardSolver {
    Settings settings;
    /// Adds its own figures to the board and segment graph that all write.
    std::function<void(const Drawing&)> draw;
    /// Applies its own options, before any board is read.
    std::function<void()> configure{};
    /// Takes the place of firenet::solve().
    std::function<Solution(const Board&, const Settings&)> solve =
        firenet::solve;
    /// If set, gives the board and solution to draw in place of the real ones.
    std::function<void(Board&, Solution&)> before_drawing{};

    BoardInput input{};
    Driver driver{"board"};
    std::optional<std::int64_t> threads{};

    /// Reads the boards, and answers each.
    void run();
};

/// Sorts cells into reading order. A chapter's own code is compiled without
/// optimisation, and would be slow on millions of them.
void sort_cells(std::vector<Cell>& cells);

} // namespace firenet::cli
