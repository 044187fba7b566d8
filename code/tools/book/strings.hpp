/// \file
/// Cutting, replacing and escaping text.
#pragma once

#include <stdexcept>
#include <string>

namespace firenet::book {

/// The text between the first `before` and the next `after`. Throws if there is
/// none.
inline std::string between(const std::string& text, const std::string& before,
                           const std::string& after) {
    const std::size_t first = text.find(before);
    const std::size_t last = text.find(after, first + before.size());
    if (first == std::string::npos || last == std::string::npos)
        throw std::runtime_error("expected " + before + "..." + after);
    return text.substr(first + before.size(), last - first - before.size());
}

inline std::string replaced(std::string text, const std::string& from,
                            const std::string& to) {
    for (std::size_t at = text.find(from); at != std::string::npos;
         at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

/// Text as it must stand in HTML, between tags or in an attribute.
inline std::string escaped(const std::string& text) {
    const std::string quoted =
        replaced(replaced(text, "&", "&amp;"), "\"", "&quot;");
    return replaced(replaced(quoted, "<", "&lt;"), ">", "&gt;");
}

} // namespace firenet::book
