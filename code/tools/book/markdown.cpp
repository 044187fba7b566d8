#include "tools/book/markdown.hpp"

#include "tools/book/strings.hpp"

#include <cmark-gfm-extension_api.h>

#include <algorithm>
#include <cstdlib>

// Its own header includes a config.h that some packages do not install.
extern "C" void cmark_gfm_core_extensions_ensure_registered();

namespace firenet::book {

Document parse_markdown(const std::string& text) {
    cmark_gfm_core_extensions_ensure_registered();
    cmark_parser* parser = cmark_parser_new(CMARK_OPT_DEFAULT);
    for (const char* name : {"table", "autolink", "strikethrough"})
        cmark_parser_attach_syntax_extension(parser,
                                             cmark_find_syntax_extension(name));
    cmark_parser_feed(parser, text.data(), text.size());
    Document document(cmark_parser_finish(parser), cmark_node_free);
    cmark_parser_free(parser);
    return document;
}

bool is(Node node, cmark_node_type type) {
    return cmark_node_get_type(node) == type;
}

std::vector<Node> children(Node node) {
    std::vector<Node> all;
    for (Node at = cmark_node_first_child(node); at; at = cmark_node_next(at))
        all.push_back(at);
    return all;
}

std::vector<Node> subtree(Node node) {
    std::vector<Node> all;
    cmark_iter* walk = cmark_iter_new(node);
    while (cmark_iter_next(walk) != CMARK_EVENT_DONE)
        if (cmark_iter_get_event_type(walk) == CMARK_EVENT_ENTER)
            all.push_back(cmark_iter_get_node(walk));
    cmark_iter_free(walk);
    return all;
}

std::string literal(Node node) {
    const char* text = cmark_node_get_literal(node);
    return text ? text : "";
}

std::string plain_text(Node node) {
    std::string text;
    for (Node part : subtree(node)) {
        const bool is_block = (cmark_node_get_type(part) &
                               CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_BLOCK;
        if (!text.empty() && (is_block || is(part, CMARK_NODE_SOFTBREAK)))
            text += ' ';
        if (literal(part) == "<sup>")
            text += '^';
        else if (!is(part, CMARK_NODE_HTML_BLOCK) &&
                 !is(part, CMARK_NODE_HTML_INLINE))
            text += literal(part);
    }
    std::replace(text.begin(), text.end(), '\n', ' ');
    return text;
}

std::string html_of(Node node) {
    const std::unique_ptr<char, decltype(&std::free)> html(
        cmark_render_html(node, CMARK_OPT_UNSAFE, nullptr), std::free);
    return html.get();
}

bool is_unclosed(Node node) {
    int length = 0;
    int indent = 0;
    char mark = 0;
    const std::string code = literal(node);
    return cmark_node_get_fenced(node, &length, &indent, &mark) != 0 &&
           cmark_node_get_end_line(node) - cmark_node_get_start_line(node) ==
               std::count(code.begin(), code.end(), '\n');
}

Comment comment_of(Node block) {
    const std::string text = literal(block);
    const std::string line = text.substr(0, text.find('\n'));
    if (!is(block, CMARK_NODE_HTML_BLOCK) || !line.starts_with("<!-- ") ||
        line.find(": ") == std::string::npos)
        return {};
    Comment comment{between(line, "<!-- ", ": "),
                    words_of(between(line, ": ", " -->"))};
    if (comment.words.empty()) throw std::runtime_error("the comment is empty");
    return comment;
}

} // namespace firenet::book
