/// \file
/// Chapter 1: a greedy rule. The one program that is not exact.
#include "cli/boards/options.hpp"

namespace firenet::ch01 {

static void draw(const cli::Drawing& run) {
    const Scene result{"", run.solution.placement};
    run.gallery.add("empty", board_dot(run.board, {}, {false, false}));
    run.gallery.add("fire", board_dot(run.board, result, {false, false, true}));
    run.gallery.add("segments", segments_dot(run.board));
    const Placement best = solve(run.board, {Method::kuhn}).placement;
    run.gallery.add("versus-best",
                    versus_dot(run.board, result.placement, best));
    run.add_steps();
}

int main(int argc, char** argv) {
    CLI::App app("Places blockhouses greedily: legal, but not always the most.",
                 "ch01-greedy");
    cli::BoardSolver solver{{Method::first_fit}, draw};
    cli::add_solver(app, solver);
    std::string rule = "first-fit";
    app.add_option("--rule", rule,
                   "first-fit (the default), least-attacking or rescored")
        ->type_name("NAME");
    solver.configure = [&] {
        solver.settings.method = cli::method_named(
            rule, [](Method method) { return !info(method).exact; });
    };
    return cli::run_main(app, argc, argv);
}

} // namespace firenet::ch01
