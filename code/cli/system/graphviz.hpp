/// \file
/// Pictures from DOT text.
#pragma once

#include <string>

namespace firenet::cli {

/// Renders DOT text with Graphviz. Throws a Failure if that cannot be done.
std::string render_svg(const std::string& dot);

} // namespace firenet::cli
