/// \file
/// The scripts that the book tool writes for the steppers and the slides.
#pragma once

#include "tools/book/page.hpp"

namespace firenet::book {

/// Where sync keeps listings_script().
inline constexpr const char* listings_path =
    "code/tools/playground/listings.js";

/// A module that holds the functions which these pages list from the library's
/// algorithms, with the number that each line has in its file.
std::string listings_script(const std::filesystem::path& root,
                            const Files& pages);

/// A page on file:// cannot import a module, so this joins a script of the
/// theme to all that it imports, in one scope, and puts files of the theme and
/// the playground in the places marked `{{NAME}}`.
std::string joined_script(const std::filesystem::path& root,
                          const std::string& name);

} // namespace firenet::book
