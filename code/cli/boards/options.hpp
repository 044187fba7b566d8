/// \file
/// The options of the programs that read boards.
#pragma once

#include "cli/boards/solver.hpp"
#include "cli/driver/options.hpp"

namespace firenet::cli {

/// Adds `[FILE...]`, `--open`, `--wall` and `--pit`.
inline void add_input(CLI::App& app, BoardInput& input) {
    add_files(app, input.files, "boards");
    add_text(app, "--open", input.open, "Symbols for open cells")
        ->type_name("CHARS");
    add_text(app, "--wall", input.wall, "Symbols for walls")
        ->type_name("CHARS");
    add_text(app, "--pit", input.pit,
             "Symbols for pits; any of these drops all defaults")
        ->type_name("CHARS");
}

/// Adds the shared options and an example, and makes the app run the solver,
/// which must outlive the parsing.
inline void add_solver(CLI::App& app, BoardSolver& solver) {
    add_input(app, solver.input);
    add_driver(app, solver.driver, "Draw each board with its blockhouses");
    if (can(solver.settings.method, detail::has_threads))
        add_number(app, "--threads", solver.threads,
                   "Threads to use; by default one per core");
    const CLI::App* parent = app.get_parent();
    app.footer(R"(printf '2\n..\n.X\n0\n' | )" +
               (parent ? parent->get_name() + " " : "") + app.get_name() +
               " --show");
    app.callback([&solver] { solver.run(); });
}

} // namespace firenet::cli
