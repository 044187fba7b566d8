#include "tools/grader/class/encoding.hpp"

#include "firenet/text/transcode.hpp"

#include <cctype>

namespace firenet::exercises {

std::optional<std::string> decoded(std::string_view bytes,
                                   const char* encoding) {
    std::string text(3 * bytes.size(), '\0');
    const std::span<std::byte> room = as_writable_bytes(std::span(text));
    text.resize(detail::transcode(bytes, encoding, "UTF-8", room).written);
    if (!bytes.empty()) return {};
    return text;
}

std::string normalised(std::string saved) {
    // Whatever cannot be converted is left for its reader to complain of.
    if (saved.starts_with("\xff\xfe") || saved.starts_with("\xfe\xff"))
        saved = decoded(saved, "UTF-16").value_or(saved);
    if (saved.starts_with("\xef\xbb\xbf")) saved.erase(0, 3);
    std::string text;
    for (std::size_t at = 0; at < saved.size(); ++at)
        if (saved[at] != '\r' || saved[at + 1] != '\n')
            text += saved[at] == '\r' ? '\n' : saved[at];
    return text.erase(text.find_last_not_of('\n') + 1) + "\n";
}

std::string lower_case(std::string text) {
    for (char& letter : text)
        letter = static_cast<char>(std::tolower(letter & 0xff));
    return text;
}

} // namespace firenet::exercises
