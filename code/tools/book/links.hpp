/// \file
/// Checks the built pages: ours, and those that Doxygen writes.
#pragma once

#include <filesystem>
#include <string>

namespace firenet::book {

/// Where a link leads.
struct Address {
    std::string file;     ///< Empty for the link's own page.
    std::string fragment; ///< What follows the `#`.
    bool outside = false; ///< Whether it is anything but a file.
};

Address parse_address(const std::string& link);

/// Throws a Failure with a line for each broken link, anchor or image, each
/// image without alt text, and each thing loaded from another site, on the
/// pages that index.html leads to.
void check_links(const std::filesystem::path& book);

} // namespace firenet::book
