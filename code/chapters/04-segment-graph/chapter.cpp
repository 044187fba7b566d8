/// \file
/// Chapter 4: solve on the graph alone, then map back.
#include "cli/boards/options.hpp"
#include "firenet/draw/cell_graph.hpp"
#include "firenet/draw/whole_rows.hpp"

namespace firenet::ch04 {

static void draw(const cli::Drawing& run) {
    run.gallery.add("segments", segments_dot(run.board));
    run.gallery.add("reduction", frame_dot(run.board, {}));
    const Placement& best = run.solution.placement;
    run.gallery.add("whole-rows", whole_rows_dot(run.board, best));
    if (run.fits(8, "graph of cells"))
        run.gallery.add("cells", cell_graph_dot(run.board, best));
    run.add_steps();
}

int main(int argc, char** argv) {
    CLI::App app("Searches the segment graph for a maximum matching.",
                 "ch04-segment-graph");
    cli::BoardSolver solver{{Method::graph_search}, draw};
    cli::add_solver(app, solver);
    return cli::run_main(app, argc, argv);
}

} // namespace firenet::ch04
