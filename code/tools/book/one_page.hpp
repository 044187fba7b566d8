/// \file
/// Joins the book's articles into the one page that is printed as the PDF.
#pragma once

#include "tools/book/outline.hpp"

namespace firenet::book {

/// A title, the contents, the article of each page of the outline, and then the
/// answers. Links between pages become links within it; those to code and the
/// playground become text. It has the stylesheets that `head` names.
std::string as_one_page(const Outline& outline,
                        const std::vector<std::string>& articles,
                        const std::string& head);

} // namespace firenet::book
