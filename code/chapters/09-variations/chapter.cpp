/// \file
/// Chapter 9: pits, forced cells and bishops.
#include "firenet/draw/arguments.hpp"
#include "firenet/reduction/bishops.hpp"
#include "cli/chapter.hpp"
#include "cli/system/files.hpp"

#include <algorithm>

using namespace firenet;

static void draw(const cli::Drawing& run) {
    Scene scene{"", run.solution.placement};
    run.gallery.add("fire", board_dot(run.board, scene, {false, false, true}));
    if (run.gallery.fits(cli::Gallery::max_traced_side, "arrows"))
        run.gallery.add("arrows", arrows_dot(run.board, scene));
    scene.forced = *run.solution.forced;
    run.gallery.add("forced", frame_dot(run.board, scene));
}

/// Solves the turned board, and turns the answer back.
static Solution solve_bishops(const Board& board, const Settings& settings) {
    const std::optional<Board> diagonals = turned(board);
    if (!diagonals)
        throw cli::Failure(cli::over_limit, "--bishops needs rows + columns "
                                            "to be at most 10001");
    Solution solution = solve(*diagonals, settings);
    for (std::vector<Cell>* cells : {&solution.placement, &*solution.forced}) {
        for (Cell& cell : *cells)
            cell = turned_back(board, cell);
        std::sort(cells->begin(), cells->end());
    }
    return solution;
}

int main(int argc, char** argv) {
    bool bishops = false;
    cli::Chapter chapter{
        "ch09-variations",
        "Finds a best placement, and the cells that every best one uses.",
        {.method = Method::tuned, .forced = true},
        draw};
    chapter.options = {{"--bishops", "",
                        "Fire along diagonals; figures show the turned board",
                        &bishops}};
    chapter.solve = [&](const Board& board, const Settings& settings) {
        return bishops ? solve_bishops(board, settings)
                       : solve(board, settings);
    };
    chapter.before_drawing = [&](Board& board, Solution& solution) {
        if (!bishops) return;
        board = *turned(board);
        solution = solve(board, chapter.settings);
    };
    return cli::run_main(cli::solving_program(chapter), argc, argv);
}
