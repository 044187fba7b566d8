/// \file
/// Chapter 3: try only what can win.
#include "cli/boards/options.hpp"

#include <sstream>

namespace firenet::ch03 {

static void draw(const cli::Drawing& run) {
    run.gallery.add("empty", board_dot(run.board, {}));
    run.add_tree();
    run.add_steps();
}

static Rules rules_named(const std::string& list) {
    Rules rules{false, false, false, false};
    std::istringstream names(list + ",");
    for (std::string name; std::getline(names, name, ',');) {
        if (name == "lookup")
            rules.lookup = true;
        else if (name == "segment")
            rules.segment = true;
        else if (name == "bound")
            rules.bound = true;
        else if (name == "forced")
            rules.forced = true;
        else if (name != "none")
            throw cli::Failure(
                cli::bad_input,
                "--rules: there is no rule '" + name +
                    "'. Choose from lookup, segment, bound, forced, none");
    }
    return rules;
}

int main(int argc, char** argv) {
    CLI::App app("Tries only the placements that can win.", "ch03-pruned-dfs");
    cli::BoardSolver solver{{Method::pruned_dfs}, draw};
    cli::add_solver(app, solver);
    std::string rules = "lookup,segment,bound,forced";
    app.add_option("--rules", rules,
                   "Some of " + rules + " (default: all), or none")
        ->type_name("LIST");
    solver.configure = [&] { solver.settings.rules = rules_named(rules); };
    return cli::run_main(app, argc, argv);
}

} // namespace firenet::ch03
