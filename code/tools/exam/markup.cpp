#include "tools/exam/markup.hpp"

#include "tools/book/strings.hpp"

#include <array>
#include <sstream>

namespace firenet::exam {
namespace {

using Numbers = std::initializer_list<std::pair<const char*, int>>;

std::string attributes(Numbers numbers) {
    std::string all;
    for (const auto& [name, number] : numbers)
        all += std::string(" ") + name + "=\"" + std::to_string(number) + '"';
    return all;
}

/// Keeps a cell such as `(1, 2)` or a word with a dash on one line.
std::string unbroken(const std::string& text) {
    std::istringstream stream(text);
    std::string all;
    for (std::string word; stream >> word;) {
        if (std::string rest; word.size() == 3 && word[0] == '(' &&
                              word[2] == ',' && stream >> rest)
            word += ' ' + rest;
        const bool whole = word.find_first_of(" -") != std::string::npos ||
                           word.find("–") != std::string::npos;
        all += (all.empty() ? "" : " ") +
               (whole ? element("span", "whole", word) : word);
    }
    return all;
}

std::string with_code(const std::string& text) {
    std::string all;
    bool open = false;
    for (const char letter : text) {
        if (letter == '`') {
            all += open ? "</code>" : "<code>";
            open = !open;
        } else {
            all += letter;
        }
    }
    return all;
}

std::string svg_text(Point centre, const std::string& text,
                     const std::string& style) {
    if (text.empty()) return "";
    return "<text class=\"" + style + '"' +
           attributes({{"x", centre.x}, {"y", centre.y + 4}}) + '>' +
           book::escaped(text) + "</text>";
}

std::string svg_shape(const Shape& shape) {
    const auto [x, y] = shape.centre;
    const Point half{shape.size.x / 2, shape.size.y / 2};
    const auto box = [&](const std::string& fill, bool round) {
        return "<rect class=\"" + fill + '"' +
               attributes({{"x", shape.centre.x - half.x},
                           {"y", shape.centre.y - half.y},
                           {"width", shape.size.x},
                           {"height", shape.size.y},
                           {"rx", round ? std::min(half.x, half.y) : 0}}) +
               "/>" + svg_text(shape.centre, shape.label, "on-" + fill);
    };
    switch (shape.look) {
    case Look::vertex:
    case Look::right:
    case Look::left:
        return box(shape.shaded ? "shaded" : "plain", shape.look != Look::left);
    case Look::cell:
        return box("plain", false);
    case Look::dark:
    case Look::brick:
        return box("pale", false);
    case Look::wall:
        return box("wall", false);
    case Look::piece:
        return box("piece", true);
    case Look::pit: {
        std::string corners;
        for (const Point corner : {Point{x, y - half.y}, Point{x + half.x, y},
                                   Point{x, y + half.y}, Point{x - half.x, y}})
            corners +=
                std::to_string(corner.x) + ',' + std::to_string(corner.y) + ' ';
        return "<polygon class=\"plain\" points=\"" + corners + "\"/>";
    }
    case Look::note:
    case Look::left_note:
    case Look::right_note:
        break;
    }
    return svg_text(shape.centre, shape.label, "note");
}

std::string svg_line(const Line& line) {
    const std::array<std::string, 6> styles{"faint",  "thin", "thick",
                                            "dashed", "thin", "doubled"};
    const auto drawn = [&](const std::string& style) {
        return "<line class=\"" + style + '"' +
               attributes({{"x1", line.from.x},
                           {"y1", line.from.y},
                           {"x2", line.to.x},
                           {"y2", line.to.y}}) +
               "/>";
    };
    return drawn(styles.at(static_cast<std::size_t>(line.stroke)) +
                 (line.arrow ? " arrow" : "")) +
           (line.stroke == Stroke::doubled ? drawn("gap") : "");
}

std::string svg_panel(const Panel& panel) {
    const int top = panel.title.empty() ? 2 : 20;
    const Point size{panel.size.x + 4, panel.size.y + top + 2};
    std::string svg = "<svg" + attributes({{"width", size.x}}) +
                      " viewBox=\"-2 -" + std::to_string(top) + ' ' +
                      std::to_string(size.x) + ' ' + std::to_string(size.y) +
                      "\">" +
                      svg_text({panel.size.x / 2, -11}, panel.title, "title");
    for (const Shape& shape : panel.shapes)
        svg += svg_shape(shape);
    for (const Line& line : panel.lines)
        svg += svg_line(line);
    return svg + "</svg>";
}

} // namespace

std::string element(const std::string& tag, const std::string& style,
                    const std::string& html) {
    return '<' + tag + (style.empty() ? "" : " class=\"" + style + '"') + '>' +
           html + "</" + tag + '>' + (tag == "span" || tag == "b" ? "" : "\n");
}

std::string words(const std::string& tag, const std::string& style,
                  const std::string& text) {
    return element(tag, style, with_code(unbroken(book::escaped(text))));
}

std::string table_html(const problems::exam::Grid& grid,
                       const std::string& style) {
    std::string head;
    for (std::size_t at = 0; at < grid.head.size(); ++at)
        head += words("th", at < grid.given ? "given" : "", grid.head[at]);
    std::string rows = element("tr", "", head);
    for (const auto& row : grid.rows) {
        std::string cells;
        for (std::size_t at = 0; at < row.size(); ++at)
            cells += row[at] == problems::exam::wall_entry
                         ? words("td", "wall", "wall")
                         : words("td", at < grid.given ? "given" : "", row[at]);
        rows += element("tr", "", cells);
    }
    return element("table", style, rows);
}

std::string figure_html(const std::vector<Panel>& panels) {
    std::string all;
    for (const Panel& panel : panels)
        all += svg_panel(panel);
    return all.empty() ? "" : element("figure", "", all);
}

} // namespace firenet::exam
