/// \file
/// Chapter 5: Kuhn's algorithm.
#include "firenet/draw/arguments.hpp"
#include "cli/chapter.hpp"

using namespace firenet;

static void draw(const cli::Drawing& run) {
    // How a chain of slides improves on first fit, where it can.
    const Placement greedy = solve(run.board, {Method::first_fit}).placement;
    std::vector<Scene> chain = gain_scenes(run.board, greedy);
    run.gallery.add("slides", boards_dot(run.board, chain));
    chain.front().caption.clear();
    run.gallery.add("path", frame_dot(run.board, chain.front()));
    run.gallery.add("overlay",
                    overlay_dot(run.board, greedy, run.solution.placement));
    run.gallery.add_steps(run.settings);
}

int main(int argc, char** argv) {
    const cli::Chapter chapter{
        "ch05-augmenting-paths",
        "Finds a maximum matching with Kuhn's algorithm.",
        {Method::kuhn},
        draw};
    return cli::run_main(cli::solving_program(chapter), argc, argv);
}
