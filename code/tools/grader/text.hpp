/// \file
/// Text for a terminal, as the runner and the checks both lay it out.
#pragma once

#include <algorithm>
#include <cctype>
#include <string>

namespace firenet::exercises {

/// The most columns that a report uses.
inline constexpr std::size_t page_width = 76;

/// The text, with spaces after it up to `width` columns.
inline std::string padded(std::string text, std::size_t width) {
    text.resize(std::max(width, text.size()), ' ');
    return text;
}

/// The text in lines that fit the page. Its own line breaks are kept.
inline std::string wrapped(const std::string& text) {
    std::string result = text + "\n";
    std::size_t start = 0;
    std::size_t gap = 0;
    for (std::size_t at = 0; at < result.size(); ++at) {
        if (at - start > page_width && gap > start) {
            result[gap] = '\n';
            start = gap + 1;
        }
        if (result[at] == '\n') start = at + 1;
        // A cell such as (1, 2) stays on one line.
        const bool in_cell = at > 1 && result[at - 1] == ',' &&
                             std::isdigit(result[at - 2] & 0x7f) != 0;
        if (result[at] == ' ' && !in_cell) gap = at;
    }
    return result;
}

} // namespace firenet::exercises
