/// \file
/// Chapter 3: try only what can win.
#include "cli/chapter.hpp"
#include "cli/system/files.hpp"

#include <sstream>

using namespace firenet;

static void draw(const cli::Drawing& run) {
    run.gallery.add("empty", board_dot(run.board, {}));
    run.gallery.add_tree(run.settings);
    run.gallery.add_steps(run.settings);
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
    std::optional<std::string> rules;
    cli::Chapter chapter{"ch03-pruned-dfs",
                         "Tries only the placements that can win.",
                         {Method::pruned_dfs},
                         draw};
    chapter.options = {
        {"--rules", "LIST",
         "Some of lookup,segment,bound,forced (default: all), or none",
         &rules}};
    chapter.configure = [&](Settings& settings) {
        if (rules) settings.rules = rules_named(*rules);
    };
    return cli::run_main(cli::solving_program(chapter), argc, argv);
}
