#include "tools/book/listing.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

namespace firenet::book {
namespace {

constexpr std::ptrdiff_t max_code_lines = 25;
constexpr const char* name_letters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";

/// The line without its indentation and its comment.
std::string code_on(std::string line) {
    line.erase(0, line.find_first_not_of(' '));
    return line.substr(0, line.find("//"));
}

/// Whether a line is only for the observer, or for the linter.
bool is_left_out(const std::string& line) {
    for (const char* word : {"observer", "Observer", "NOLINT"})
        if (line.find(word) != std::string::npos) return true;
    return false;
}

std::string shown_paragraph(const std::string& source,
                            const std::string& name) {
    for (std::vector<std::string>& lines : paragraphs_of(source)) {
        std::erase_if(lines, is_left_out);
        if (std::none_of(lines.begin(), lines.end(), [&](const auto& line) {
                return name_defined_on(line) == name;
            }))
            continue;
        const bool is_member = lines[0][0] == ' ' || lines[0] == "public:";
        if (is_member && lines.back() == "};") lines.pop_back();
        std::string text;
        std::ptrdiff_t code_lines = 0;
        for (const std::string& line : lines) {
            text += line + "\n";
            if (!code_on(line).empty()) ++code_lines;
        }
        if (code_lines > max_code_lines)
            throw std::runtime_error(name + " is longer than 25 lines");
        return text;
    }
    throw std::runtime_error("found no definition of " + name);
}

} // namespace

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);)
        lines.push_back(line);
    return lines;
}

std::vector<std::vector<std::string>> paragraphs_of(const std::string& text) {
    std::vector<std::vector<std::string>> paragraphs;
    bool after_blank = true;
    for (const std::string& line : lines_of(text)) {
        if (after_blank && !line.empty()) paragraphs.emplace_back();
        if (!line.empty()) paragraphs.back().push_back(line);
        after_blank = line.empty();
    }
    return paragraphs;
}

std::string name_defined_on(const std::string& line) {
    std::string code = code_on(line);
    if (code.starts_with("#include")) return "#include";
    if (code.starts_with("return ") || code.starts_with("else ")) return "";
    for (const std::string kind :
         {"struct ", "class ", "enum class ", "using "})
        if (code.starts_with(kind))
            return code.substr(kind.size(),
                               code.find(' ', kind.size()) - kind.size());
    // A type, a space, and the name just before `(`, `{` or ` =`.
    const std::size_t end = std::min(code.find_first_of("({"), code.find(" ="));
    if (end == std::string::npos) return "";
    code.resize(end);
    const std::size_t before = code.find_last_not_of(name_letters);
    if (before == std::string::npos || code.find('.') != std::string::npos ||
        (code[before] != ' ' && code[before] != ':'))
        return "";
    return code.substr(before + 1);
}

std::string cut_listing(const std::string& source,
                        const std::vector<std::string>& names) {
    std::string text;
    for (const std::string& name : names)
        text += name == "};" ? "};\n"
                             : (text.empty() ? "" : "\n") +
                                   shown_paragraph(source, name);
    return text;
}

} // namespace firenet::book
