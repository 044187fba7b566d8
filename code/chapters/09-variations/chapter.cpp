/// \file
/// Chapter 9: pits, forced cells and bishops.
#include "cli/boards/options.hpp"
#include "firenet/draw/alternating_paths.hpp"
#include "firenet/reduction/bishops.hpp"

namespace firenet::ch09 {

static void draw(const cli::Drawing& run) {
    Scene scene{"", run.solution.placement};
    run.gallery.add("fire", board_dot(run.board, scene, {false, false, true}));
    if (run.fits(cli::Drawing::max_traced_side, "arrows"))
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
    if (solution.outcome != Outcome::finished) return solution;
    for (std::vector<Cell>* cells : {&solution.placement, &*solution.forced}) {
        for (Cell& cell : *cells)
            cell = turned_back(board, cell);
        cli::sort_cells(*cells);
    }
    return solution;
}

int main(int argc, char** argv) {
    CLI::App app(
        "Finds a best placement, and the cells that every best one uses.",
        "ch09-variations");
    cli::BoardSolver solver{{.method = Method::tuned, .forced = true}, draw};
    cli::add_solver(app, solver);
    bool bishops = false;
    app.add_flag("--bishops", bishops,
                 "Fire along diagonals; figures show the turned board");
    solver.configure = [&] {
        if (!bishops) return;
        solver.solve = solve_bishops;
        solver.before_drawing = [&](Board& board, Solution& solution) {
            board = *turned(board);
            solution = solve(board, solver.settings);
        };
    };
    return cli::run_main(app, argc, argv);
}

} // namespace firenet::ch09
