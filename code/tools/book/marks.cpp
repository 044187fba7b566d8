#include "tools/book/marks.hpp"

#include "tools/book/strings.hpp"

#include <regex>

namespace firenet::book {
namespace {

/// Whether a node is a comment that speaks of slides, or has a mark's word.
bool is_meant_as_mark(Node node) {
    static const std::regex near(
        R"(^\s*<!--\s*(slid|(\w+[:\s]+)?(skip|show|hold|bare)\s*-->))",
        std::regex::icase);
    return (is(node, CMARK_NODE_HTML_BLOCK) ||
            is(node, CMARK_NODE_HTML_INLINE)) &&
           std::regex_search(literal(node).substr(0, 80), near);
}

} // namespace

void Marks::read(Node node) {
    if (!is_meant_as_mark(node)) return;
    static const std::regex form(
        R"(<!-- slide: (?:(skip|show|hold|bare)|with (\S+\.svg)) -->\s*)");
    const std::string text = literal(node);
    std::smatch parts;
    if (!std::regex_match(text, parts, form) ||
        !is(cmark_node_parent(node), CMARK_NODE_DOCUMENT))
        throw std::runtime_error(
            "a mark is <!-- slide: WORD --> on a line of its own, outside any "
            "list or quotation; WORD is skip, show, hold, bare or with "
            "NAME.svg");
    const std::string above = comment_of(cmark_node_previous(node)).kind;
    if (!above.empty() && above != "slide" && above != "stepped")
        throw std::runtime_error("this mark must go above the comment " +
                                 above);
    std::string& part = parts[1].matched ? use : figure;
    if (!part.empty()) throw std::runtime_error("two marks disagree");
    part = parts[1].str() + parts[2].str();
}

std::string Marks::put_on(std::string html) const {
    const std::size_t end = html.find('>');
    if (end == std::string::npos || html.starts_with("</"))
        throw std::runtime_error("no block follows the mark");
    if (!figure.empty())
        html.insert(end, " data-with=\"" + escaped(figure) + "\"");
    if (!use.empty()) html.insert(end, " data-slide=\"" + use + "\"");
    return html;
}

} // namespace firenet::book
