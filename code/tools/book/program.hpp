/// \file
/// Joins the book's listings into a chapter's program.
#pragma once

#include <string>
#include <vector>

namespace firenet::book {

/// The listings of one page, in order, each after a blank line.
struct PageCode {
    std::string page; ///< Its path.
    std::string code;
};

/// All the definitions of the last page, and those of the others that they
/// need, with the includes first and the last page's `main` last. Comments that
/// describe a definition are left to the book. Throws if the last page has no
/// `main`, or leaves a struct open.
std::string joined_program(const std::vector<PageCode>& pages);

} // namespace firenet::book
