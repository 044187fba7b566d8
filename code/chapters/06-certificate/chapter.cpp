/// \file
/// Chapter 6: a cover that proves the answer.
#include "cli/boards/options.hpp"

namespace firenet::ch06 {

static void draw(const cli::Drawing& run) {
    const Placement& best = run.solution.placement;
    run.gallery.add("reach",
                    frame_dot(run.board, reach_scene(run.board, best)));
    run.gallery.add("cover",
                    frame_dot(run.board, cover_scene(run.board, best)));
}

/// Lets no answer out unless the checker accepts its certificate.
static Solution solve_and_check(const Board& board, const Settings& settings) {
    Solution solution = solve(board, settings);
    if (solution.cover && check_certificate(board, solution.placement,
                                            *solution.cover) != Verdict::proved)
        throw cli::Failure(cli::said_no, "the certificate does not hold");
    return solution;
}

int main(int argc, char** argv) {
    CLI::App app("Finds a best placement and a cover that proves it best.",
                 "ch06-certificate");
    cli::BoardSolver solver{{.method = Method::kuhn, .cover = true}, draw};
    cli::add_solver(app, solver);
    solver.solve = solve_and_check;
    return cli::run_main(app, argc, argv);
}

} // namespace firenet::ch06
