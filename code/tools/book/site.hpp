/// \file
/// Builds the book's pages.
#pragma once

#include <filesystem>
#include <string>

namespace firenet::book {

/// Writes `build`/book afresh, bar the playground. `base_theme` is the path of
/// doxygen-awesome.css, or empty. Throws a Failure that lists the faults.
void build_site(const std::filesystem::path& root,
                const std::filesystem::path& build,
                const std::string& base_theme);

} // namespace firenet::book
