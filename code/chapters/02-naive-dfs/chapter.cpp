/// \file
/// Chapter 2: try everything.
#include "cli/boards/options.hpp"

namespace firenet::ch02 {

static void draw(const cli::Drawing& run) {
    run.add_tree();
    run.add_steps();
}

int main(int argc, char** argv) {
    CLI::App app("Tries every legal placement.", "ch02-naive-dfs");
    cli::BoardSolver solver{{Method::naive_dfs}, draw};
    cli::add_solver(app, solver);
    return cli::run_main(app, argc, argv);
}

} // namespace firenet::ch02
