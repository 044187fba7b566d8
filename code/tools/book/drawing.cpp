#include "tools/book/drawing.hpp"

#include "tools/book/listing.hpp"
#include "tools/book/strings.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>
#include <vector>

namespace firenet::book {
namespace {

/// The least gap that parts panels. A board's numbers and its title stand
/// closer to it than this.
constexpr double least_gutter = 16;
constexpr double panel_margin = 6;

/// A stretch of one axis.
struct Span {
    double from, to;
    double length() const { return to - from; }
};

/// Across, then down.
using Extent = std::array<Span, 2>;

/// The numbers that follow `before`, up to the end of the attribute.
std::vector<double> numbers_after(const std::string& text,
                                  const std::string& before) {
    if (text.find(before) == std::string::npos) return {};
    std::string value = between(text, before, "\"");
    for (char& letter : value)
        if (letter != '-' && letter != '.' && (letter < '0' || letter > '9'))
            letter = ' ';
    std::vector<double> numbers;
    std::istringstream stream(value);
    for (double number = 0; stream >> number;)
        numbers.push_back(number);
    return numbers;
}

/// Points, as x and y in turn, that bound the shape on a line of the SVG.
/// Graphviz gives each shape a line.
std::vector<double> corners_of(const std::string& line) {
    const auto value = [&](const std::string& name) {
        return numbers_after(line, " " + name + "=\"").at(0);
    };
    if (line.starts_with("<ellipse "))
        return {value("cx") - value("rx"), value("cy") - value("ry"),
                value("cx") + value("rx"), value("cy") + value("ry")};
    if (!line.starts_with("<text "))
        return numbers_after(line, line.starts_with("<path ") ? " d=\""
                                                              : "points=\"");
    // Text is centred, and a letter is at most about 0.6 of its size wide.
    const double size = value("font-size");
    const double half =
        0.3 * size * static_cast<double>(between(line, ">", "<").size());
    return {value("x") - half, value("y") - size, value("x") + half,
            value("y") + size / 4};
}

/// Where each shape lies in the `viewBox`. The background is none of them.
std::vector<Extent> shapes_of(const std::string& svg) {
    const std::vector<double> shift = numbers_after(svg, "translate(");
    const std::size_t first = svg.find("<g id=\"node");
    if (shift.size() != 2 || first == std::string::npos) return {};
    std::vector<Extent> shapes;
    for (const std::string& line : lines_of(svg.substr(first))) {
        const std::vector<double> corners = corners_of(line);
        if (corners.empty()) continue;
        Extent shape{{{HUGE_VAL, -HUGE_VAL}, {HUGE_VAL, -HUGE_VAL}}};
        for (std::size_t at = 0; at < corners.size(); ++at) {
            Span& span = shape[at % 2];
            span.from = std::min(span.from, corners[at] + shift[at % 2]);
            span.to = std::max(span.to, corners[at] + shift[at % 2]);
        }
        shapes.push_back(shape);
    }
    return shapes;
}

/// The stretches of an axis between its gutters, each with a margin.
std::vector<Span> bands_of(std::vector<Extent> shapes, std::size_t axis) {
    std::sort(shapes.begin(), shapes.end(),
              [&](const Extent& one, const Extent& other) {
                  return one[axis].from < other[axis].from;
              });
    std::vector<Span> bands;
    double reached = -HUGE_VAL;
    for (const Extent& shape : shapes) {
        if (shape[axis].from - reached >= least_gutter)
            bands.push_back({std::floor(shape[axis].from - panel_margin), 0});
        reached = std::max(reached, shape[axis].to);
        bands.back().to = std::ceil(reached + panel_margin);
    }
    return bands;
}

} // namespace

Drawing measured(const std::string& svg) {
    const std::vector<double> box = numbers_after(svg, "viewBox=\"");
    if (box.size() != 4) return {svg};
    Drawing drawing{svg, box[2], box[3]};
    for (const std::string& line : lines_of(svg))
        for (const double size : numbers_after(line, "font-size=\""))
            if (drawing.smallest_font == 0 || size < drawing.smallest_font)
                drawing.smallest_font = size;
    return drawing;
}

std::optional<Drawing> stacked(const Drawing& drawing) {
    const std::vector<Extent> shapes = shapes_of(drawing.svg);
    const std::vector<Span> columns = bands_of(shapes, 0);
    if (columns.size() < 2) return std::nullopt;
    double width = 0;
    for (const Span& column : columns)
        width = std::max(width, column.length());
    // Each panel is a window on the one drawing.
    std::ostringstream panels;
    double height = 0;
    for (const Span& row : bands_of(shapes, 1))
        for (const Span& column : columns) {
            panels << "<svg x='" << (width - column.length()) / 2 << "' y='"
                   << height << "' width='" << column.length() << "' height='"
                   << row.length() << "' viewBox='" << column.from << ' '
                   << row.from << ' ' << column.length() << ' ' << row.length()
                   << "'><use href='#graph0'/></svg>\n";
            height += row.length();
        }
    const std::size_t first = drawing.svg.find("<g ");
    std::ostringstream svg;
    svg << "<svg xmlns='http://www.w3.org/2000/svg' width='" << width
        << "pt' height='" << height << "pt' viewBox='0 0 " << width << ' '
        << height << "'>\n<defs>"
        << drawing.svg.substr(first, drawing.svg.rfind("</svg>") - first)
        << "</defs>\n<rect width='100%' height='100%' fill='white'/>\n"
        << panels.str() << "</svg>\n";
    return Drawing{svg.str(), width, height, drawing.smallest_font};
}

std::string with_style(std::string svg, const std::string& css) {
    const std::size_t end = svg.rfind("</svg>");
    if (end == std::string::npos) return svg;
    return svg.insert(end, "<style id='bare'>\n" + escaped(css) + "</style>\n");
}

} // namespace firenet::book
