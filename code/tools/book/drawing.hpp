/// \file
/// Measures an SVG that Graphviz drew, and rearranges it for a narrow screen.
#pragma once

#include <optional>
#include <string>

namespace firenet::book {

struct Drawing {
    std::string svg;
    double width = 0; ///< In the SVG's own units, which are points.
    double height = 0;
    double smallest_font = 0; ///< Zero if it has no text.
};

/// The size is zero if the SVG has no `viewBox`.
Drawing measured(const std::string& svg);

/// The panels of a drawing, one below another in reading order. Nothing, unless
/// a gutter that no shape crosses parts it from top to bottom.
std::optional<Drawing> stacked(const Drawing& drawing);

/// An SVG shown as an image sees no style but its own. The style has the id
/// `bare`, which an address can name.
std::string with_style(std::string svg, const std::string& css);

} // namespace firenet::book
