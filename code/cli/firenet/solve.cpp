#include "cli/firenet/commands.hpp"

#include "cli/boards/options.hpp"

namespace firenet::cli {
namespace {

void draw_proofs(const Drawing& run) {
    const Placement& best = run.solution.placement;
    if (run.solution.cover)
        run.gallery.add("cover",
                        frame_dot(run.board, cover_scene(run.board, best)));
    if (run.solution.forced)
        run.gallery.add(
            "forced",
            frame_dot(run.board, {"", best, {}, *run.solution.forced}));
}

struct SolveRequest {
    BoardSolver solver{{Method::tuned}, draw_proofs};
    std::string algorithm = "tuned";
};

} // namespace

void add_solve(CLI::App& firenet) {
    CLI::App& app = *firenet.add_subcommand(
        "solve", "Prints the most blockhouses that each board holds");
    const auto request = std::make_shared<SolveRequest>();
    Settings& settings = request->solver.settings;
    add_solver(app, request->solver);
    app.add_option("--algorithm", request->algorithm,
                   method_names() + " (the default)")
        ->type_name("NAME");
    app.add_flag("--cover", settings.cover,
                 "Add the cover to --json, --show and figures");
    app.add_flag("--forced", settings.forced,
                 "Add the cells that every best placement uses");
    request->solver.configure = [&settings, &name = request->algorithm] {
        settings.method = method_named(name);
        if ((settings.cover || settings.forced) && !info(settings.method).exact)
            throw Failure(bad_input,
                          "--cover and --forced need a best placement, "
                          "which a greedy method may not find");
    };
    app.callback([request] { request->solver.run(); });
}

} // namespace firenet::cli
