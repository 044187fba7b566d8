/// \file
/// Chapter 7: many paths at once.
#include "firenet/draw/arguments.hpp"
#include "cli/chapter.hpp"

using namespace firenet;

static void draw(const cli::Drawing& run) {
    run.gallery.add_steps(run.settings);
    // The first phase is first fit, so the second has the first real layers.
    for (const Scene& scene : record_story(run.board, Method::hopcroft_karp,
                                           cli::Gallery::max_frames)
                                  .scenes)
        if (scene.caption.starts_with("Phase 2."))
            run.gallery.add("layers", arrows_dot(run.board, scene));
}

int main(int argc, char** argv) {
    const cli::Chapter chapter{"ch07-hopcroft-karp",
                               "Finds a maximum matching with Hopcroft-Karp.",
                               {Method::hopcroft_karp},
                               draw};
    return cli::run_main(cli::solving_program(chapter), argc, argv);
}
