/// \file
/// The comments by which a chapter steers its slides: `<!-- slide: skip -->`.
#pragma once

#include "tools/book/markdown.hpp"

namespace firenet::book {

/// The marks above one block. chapters/theme/slide-topics.js obeys them.
struct Marks {
    std::string use{};    ///< `skip`, `show`, `hold` or `bare`.
    std::string figure{}; ///< The file that `with` names.

    /// Takes in a node, if it is a mark. Throws if it is meant as one, and is
    /// misspelt or misplaced.
    void read(Node node);

    bool empty() const { return use.empty() && figure.empty(); }

    /// A block's HTML, with the marks as attributes of its first tag.
    std::string put_on(std::string html) const;
};

} // namespace firenet::book
