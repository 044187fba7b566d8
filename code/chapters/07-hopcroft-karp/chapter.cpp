/// \file
/// Chapter 7: many paths at once.
#include "cli/boards/options.hpp"
#include "firenet/draw/alternating_paths.hpp"

namespace firenet::ch07 {

static void draw(const cli::Drawing& run) {
    run.add_steps();
    // The first phase is first fit, so the second has the first real layers.
    for (const Scene& scene : record_story(run.board, Method::hopcroft_karp,
                                           cli::Gallery::max_frames)
                                  .scenes)
        if (scene.caption.starts_with("Phase 2."))
            run.gallery.add("layers", arrows_dot(run.board, scene));
}

int main(int argc, char** argv) {
    CLI::App app("Finds a maximum matching with Hopcroft-Karp.",
                 "ch07-hopcroft-karp");
    cli::BoardSolver solver{{Method::hopcroft_karp}, draw};
    cli::add_solver(app, solver);
    return cli::run_main(app, argc, argv);
}

} // namespace firenet::ch07
