/// \file
/// Chapter 6: a cover that proves the answer.
#include "cli/chapter.hpp"
#include "cli/system/files.hpp"

using namespace firenet;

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
    cli::Chapter chapter{
        "ch06-certificate",
        "Finds a best placement and a cover that proves it best.",
        {.method = Method::kuhn, .cover = true},
        draw};
    chapter.solve = solve_and_check;
    return cli::run_main(cli::solving_program(chapter), argc, argv);
}
