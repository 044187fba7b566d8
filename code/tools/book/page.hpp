/// \file
/// Works out what a page, and its figures, should hold.
#pragma once

#include "tools/book/commands.hpp"

#include <map>

namespace firenet::book {

/// Texts by their paths, which are relative to the root.
using Files = std::map<std::filesystem::path, std::string>;

/// Adds to `files` the page with every generated block made anew, and its
/// figures, scenes and program. Throws a Failure that names the line at fault.
void refresh_page(const Shell& shell, const std::filesystem::path& page,
                  Files& files);

} // namespace firenet::book
