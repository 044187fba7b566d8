/// \file
/// Turns a page, written for a code host, into the book's HTML.
#pragma once

#include "tools/book/doxygen.hpp"
#include "tools/book/outline.hpp"

#include <set>

namespace firenet::book {

/// What the pages share, and what they ask for as they are rendered.
struct Site {
    std::filesystem::path root;
    Outline outline{};
    Wanted wanted{};
    /// The figures to copy into the book, by their names there.
    std::map<std::string, std::filesystem::path> figures{};
    /// Linked code outside the API reference, by the name of the page it needs.
    std::map<std::string, std::filesystem::path> sources{};
    std::set<std::string> faults{};
};

/// The HTML inside the page's `article`. Its listings and its links to the API
/// reference are blank until Doxygen has answered `site.wanted`.
std::string render_article(Site& site, const Page& page);

} // namespace firenet::book
