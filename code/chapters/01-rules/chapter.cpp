/// \file
/// Chapter 1: a greedy rule. The one program that is not exact.
#include "cli/chapter.hpp"

using namespace firenet;

static void draw(const cli::Drawing& run) {
    const Scene result{"", run.solution.placement};
    run.gallery.add("empty", board_dot(run.board, {}, {false, false}));
    run.gallery.add("fire", board_dot(run.board, result, {false, false, true}));
    run.gallery.add("segments", segments_dot(run.board));
    const Placement best = solve(run.board, {Method::kuhn}).placement;
    run.gallery.add("versus-best",
                    versus_dot(run.board, result.placement, best));
    run.gallery.add_steps(run.settings);
}

int main(int argc, char** argv) {
    std::optional<std::string> rule;
    cli::Chapter chapter{
        "ch01-greedy",
        "Places blockhouses greedily: legal, but not always the most.",
        {Method::first_fit},
        draw};
    chapter.options = {{"--rule", "NAME",
                        "first-fit (the default), least-attacking or rescored",
                        &rule}};
    chapter.configure = [&](Settings& settings) {
        if (rule) settings.method = cli::method_named(*rule, 1);
    };
    return cli::run_main(cli::solving_program(chapter), argc, argv);
}
