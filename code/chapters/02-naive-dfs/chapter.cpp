/// \file
/// Chapter 2: try everything.
#include "cli/chapter.hpp"

using namespace firenet;

static void draw(const cli::Drawing& run) {
    run.gallery.add_tree(run.settings);
    run.gallery.add_steps(run.settings);
}

int main(int argc, char** argv) {
    const cli::Chapter chapter{"ch02-naive-dfs",
                               "Tries every legal placement.",
                               {Method::naive_dfs},
                               draw};
    return cli::run_main(cli::solving_program(chapter), argc, argv);
}
