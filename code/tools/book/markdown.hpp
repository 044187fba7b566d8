/// \file
/// Markdown as a code host reads it: a tree from cmark-gfm.
#pragma once

#include "tools/book/commands.hpp"

#include <cmark-gfm.h>

#include <memory>
#include <string>
#include <vector>

namespace firenet::book {

using Node = cmark_node*;
using Document = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

Document parse_markdown(const std::string& text);

/// False for no node.
bool is(Node node, cmark_node_type type);

std::vector<Node> children(Node node);

/// The node and all below it, in reading order.
std::vector<Node> subtree(Node node);

/// The text of a leaf: code, raw HTML or words. Empty for any other, or none.
std::string literal(Node node);

/// The words that a reader sees, on one line.
std::string plain_text(Node node);

std::string html_of(Node node);

/// Whether this is a fenced block that runs on to the end of the page.
bool is_unclosed(Node node);

/// A line `<!-- kind: words -->`, which names the origin of the next block.
struct Comment {
    std::string kind{}; ///< Empty for a block that is no such comment.
    Words words{};
};

/// Throws if the comment has no words, or does not end on its line.
Comment comment_of(Node block);

} // namespace firenet::book
