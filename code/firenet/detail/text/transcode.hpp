/// \file
/// The library's one use of iconv, which the C library provides.
#pragma once

#include <span>
#include <string_view>

namespace firenet::detail {

/// The conversions that the reader needs. A code is a native char32_t.
enum class Conversion {
    utf8_to_codes,
    codes_to_utf8,
    utf16_little_to_utf8,
    utf16_big_to_utf8,
};

/// How far a conversion got.
struct Transcoded {
    std::size_t written; ///< In bytes.
    bool ill_formed;     ///< Whether what is left starts with no character.
};

/// Converts whole characters while there is room, and removes them from `from`.
Transcoded transcode(Conversion conversion, std::string_view& from,
                     std::span<std::byte> to);

/// Removes as many characters as fit `to`, one at least, from UTF-8 that is not
/// empty, and returns them. A stray byte is what text::take_character() says.
std::span<char32_t> take_characters(std::string_view& utf8,
                                    std::span<char32_t> to);

} // namespace firenet::detail
