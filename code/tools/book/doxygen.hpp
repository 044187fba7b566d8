/// \file
/// Runs Doxygen, which writes the API reference, highlights the listings and
/// installs the theme. It never reads the book's Markdown.
#pragma once

#include <filesystem>
#include <map>
#include <string>

namespace firenet::book {

/// What the pages want of Doxygen. Looking up a key asks for it, and
/// run_doxygen() fills in the values.
struct Wanted {
    std::map<std::string, std::string> listings;  ///< HTML, by its C++.
    std::map<std::string, std::string> addresses; ///< Pages, by path of code.
};

/// Whether Doxygen makes a page for this file or folder of the root.
bool is_in_api(const std::filesystem::path& root,
               const std::filesystem::path& path);

/// Writes the folder `book`. Returns the beginning that its pages share, up to
/// and including the start tag of `main`, with `$title` for the title.
std::string run_doxygen(const std::filesystem::path& root,
                        const std::filesystem::path& book, Wanted& wanted);

} // namespace firenet::book
