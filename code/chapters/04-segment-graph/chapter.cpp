/// \file
/// Chapter 4: solve on the graph alone, then map back.
#include "firenet/draw/other_graphs.hpp"
#include "cli/chapter.hpp"

using namespace firenet;

static void draw(const cli::Drawing& run) {
    run.gallery.add("segments", segments_dot(run.board));
    run.gallery.add("reduction", frame_dot(run.board, {}));
    const Placement& best = run.solution.placement;
    run.gallery.add("whole-rows", whole_rows_dot(run.board, best));
    if (run.gallery.fits(8, "graph of cells"))
        run.gallery.add("cells", cell_graph_dot(run.board, best));
    run.gallery.add_steps(run.settings);
}

int main(int argc, char** argv) {
    const cli::Chapter chapter{
        "ch04-segment-graph",
        "Searches the segment graph for a maximum matching.",
        {Method::graph_search},
        draw};
    return cli::run_main(cli::solving_program(chapter), argc, argv);
}
