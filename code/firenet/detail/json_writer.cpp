#include "firenet/detail/json_writer.hpp"

namespace firenet::json {
namespace {

std::string string_literal(std::string_view value, bool for_script) {
    constexpr std::string_view special = "\"\\\b\f\n\r\t";
    constexpr std::string_view short_form = "\"\\bfnrt";
    constexpr std::string_view hex = "0123456789abcdef";
    std::string result = "\"";
    for (const char letter : value) {
        const auto code = static_cast<unsigned char>(letter);
        const std::size_t at = special.find(letter);
        const bool is_special = at != std::string_view::npos;
        if (is_special && !for_script)
            result += {'\\', short_form[at]};
        else if (is_special || code < ' ' || (for_script && letter == '<'))
            result += {'\\', 'u', '0', '0', hex[code / 16], hex[code % 16]};
        else
            result += letter;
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
