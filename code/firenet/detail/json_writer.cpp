#include "firenet/detail/json_writer.hpp"

#include <array>

namespace firenet::json {
namespace {

struct ByteRange {
    unsigned char first;
    unsigned char last;

    bool has(char byte) const {
        const auto code = static_cast<unsigned char>(byte);
        return first <= code && code <= last;
    }
};

struct Sequence {
    std::size_t length;
    std::array<ByteRange, 4> bytes;
};

// Unicode's table of well-formed UTF-8 beyond ASCII. iconv would tell where a
// broken sequence starts, but not where it ends.
constexpr ByteRange tail{0x80, 0xBF};
constexpr std::array<Sequence, 8> well_formed{{
    {2, {{{0xC2, 0xDF}, tail}}},
    {3, {{{0xE0, 0xE0}, {0xA0, 0xBF}, tail}}},
    {3, {{{0xE1, 0xEC}, tail, tail}}},
    {3, {{{0xED, 0xED}, {0x80, 0x9F}, tail}}},
    {3, {{{0xEE, 0xEF}, tail, tail}}},
    {4, {{{0xF0, 0xF0}, {0x90, 0xBF}, tail, tail}}},
    {4, {{{0xF1, 0xF3}, tail, tail, tail}}},
    {4, {{{0xF4, 0xF4}, {0x80, 0x8F}, tail, tail}}},
}};

/// Removes a character beyond ASCII, or as much of one as there is.
std::string_view take_sequence(std::string_view& value) {
    constexpr std::string_view replacement = "\xEF\xBF\xBD";
    for (const auto& [length, bytes] : well_formed) {
        const std::string_view start = value.substr(0, length);
        std::size_t fitting = 0;
        while (fitting < start.size() && bytes[fitting].has(start[fitting]))
            ++fitting;
        if (fitting == 0) continue;
        value.remove_prefix(fitting);
        return fitting == length ? start : replacement;
    }
    value.remove_prefix(1);
    return replacement;
}

std::string escaped(char letter, bool for_script) {
    constexpr std::string_view special = "\"\\\b\f\n\r\t";
    constexpr std::string_view short_form = "\"\\bfnrt";
    constexpr std::string_view hex = "0123456789abcdef";
    if (const auto at = special.find(letter); at != std::string_view::npos)
        return {'\\', short_form[at]};
    if (letter < ' ' || (for_script && letter == '<'))
        return {'\\', 'u', '0', '0', hex[letter / 16], hex[letter % 16]};
    return {letter};
}

std::string string_literal(std::string_view value, bool for_script) {
    constexpr ByteRange ascii{0, 0x7F};
    std::string result = "\"";
    while (!value.empty()) {
        if (ascii.has(value.front())) {
            result += escaped(value.front(), for_script);
            value.remove_prefix(1);
        } else {
            result += take_sequence(value);
        }
    }
    return result + '"';
}

} // namespace

std::string plain_text(std::string_view value) {
    return string_literal(value, false);
}

std::string text(std::string_view value) {
    return string_literal(value, true);
}

std::string object(
    std::initializer_list<std::pair<std::string_view, std::string>> members) {
    return object_of(members);
}

std::string object_of(const Members& members) {
    std::string result = "{";
    for (const auto& [name, value] : members) {
        if (result.size() > 1) result += ',';
        result += text(name);
        result += ':';
        result += value;
    }
    return result + '}';
}

} // namespace firenet::json
