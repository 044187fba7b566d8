#include "firenet/text/unicode.hpp"

#include "firenet/text/decoder.hpp"

#include <doctest/doctest.h>

using namespace firenet;

namespace {

std::string first_line(const std::string& bytes) {
    text::Decoder decoder(bytes_of(bytes));
    std::string line;
    decoder.read_line(line);
    return line;
}

} // namespace

TEST_CASE("a character of any length is written and read back") {
    for (const char32_t character :
         {U'\0', U'a', U'é', U'\uFEFF', U'\U0010FFFF'}) {
        std::string bytes;
        text::append_character(bytes, character);
        bytes += "é";
        std::string_view rest = bytes;
        CHECK(text::take_character(rest) == character);
        CHECK(rest == "é");
    }
}

TEST_CASE("ill-formed UTF-8 is taken a byte at a time") {
    for (const std::string_view bytes :
         {"\xC0\x80", "\xE2\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
        std::string_view rest = bytes;
        CHECK(text::take_character(rest) == text::no_character);
        CHECK(rest == bytes.substr(1));
    }
}

TEST_CASE("half a surrogate pair spoils only itself") {
    CHECK(first_line({"\0.\xD8\x3E\0.\xDD\xF1\0X", 10}) == ".\uFFFD.\uFFFDX");
}

TEST_CASE("UTF-16 that grows as UTF-8 is read whole") {
    std::string wide = "\xFE\xFF";
    std::string expected = "\uFEFF";
    for (int count = 0; count < 50'000; ++count) {
        wide += "\x25\x88";
        expected += "█";
    }
    CHECK(first_line(wide) == expected);
}
