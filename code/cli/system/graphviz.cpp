#include "cli/system/graphviz.hpp"

#include "cli/system/exit_status.hpp"
#include "cli/system/process.hpp"

namespace firenet::cli {

std::string render_svg(const std::string& dot) {
    const Finished graphviz = run({{"dot", "-Tsvg"}, dot});
    if (graphviz.ending == Ending::not_started)
        throw Failure(bad_input,
                      "cannot run dot, which makes SVG files. Install Graphviz "
                      "(the package is graphviz), or use --dot.");
    if (!graphviz.succeeded())
        throw Failure(bad_input, "Graphviz failed: " + graphviz.errors);
    return graphviz.output;
}

} // namespace firenet::cli
