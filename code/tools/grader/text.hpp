/// \file
/// Text for a terminal, as the runner and the checks both lay it out.
#pragma once

#include <algorithm>
#include <cctype>
#include <string>
#include <string_view>

namespace firenet::exercises {

/// The most columns that a report uses.
inline constexpr std::size_t page_width = 76;

/// The most lines that a report has, with all that the runner puts round it.
inline constexpr int page_height = 40;
/// The most of those that the checks may fill.
inline constexpr int checks_height = 28;

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != text.npos;
}

/// The number of line breaks in the text.
inline int height_of(std::string_view text) {
    return static_cast<int>(std::count(text.begin(), text.end(), '\n'));
}

/// The letter, or `?` for one that would steer a terminal.
inline char harmless(char letter) {
    const bool steers =
        static_cast<unsigned char>(letter) < ' ' || letter == '\x7f';
    return steers && letter != '\n' && letter != '\t' ? '?' : letter;
}

/// Someone else's text as one harmless line of at most `length` bytes.
inline std::string one_line(std::string text, std::size_t length) {
    if (text.size() > length) {
        length -= 3;
        while (length > 0 && (text[length] & 0xc0) == 0x80)
            --length; // Back to where a UTF-8 character begins.
        text = text.substr(0, length) + "...";
    }
    for (char& letter : text)
        letter = letter == '\n' ? ' ' : harmless(letter);
    return text;
}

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
