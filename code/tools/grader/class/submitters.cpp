#include "tools/grader/class/submitters.hpp"

#include "firenet/text/unicode.hpp"
#include "tools/grader/course.hpp"

#include <charconv>

namespace firenet::exercises {
namespace {

/// A line that says something. The dash of a list's item counts as indentation.
struct YamlLine {
    std::size_t indent = 0;
    std::string text;

    /// What follows the key, which may be a Ruby symbol, if the line has it.
    std::optional<std::string> value_of(const std::string& key) const {
        const std::size_t start = text.starts_with(':') ? 1 : 0;
        if (text.compare(start, key.size() + 1, key + ":") != 0) return {};
        return text.substr(start + key.size() + 1);
    }
};

std::vector<YamlLine> yaml_lines(const std::string& yaml) {
    std::vector<YamlLine> lines;
    for (const std::string& line : lines_of(yaml)) {
        const std::size_t start = line.find_first_not_of(" \t-");
        if (start == line.npos || line[start] == '#') continue;
        const std::size_t end = line.find_last_not_of(" \t") + 1;
        lines.push_back({start, line.substr(start, end - start)});
    }
    return lines;
}

/// What follows a backslash at `at`, which moves to the escape's last letter.
std::string unescaped(std::string_view text, std::size_t& at) {
    const char kind = text[++at];
    const std::size_t form = std::string_view("xuU").find(kind);
    if (form == text.npos)
        return {std::string_view("nrt_").find(kind) == text.npos ? kind : ' '};
    const std::string_view digits = text.substr(at + 1, 2U << form);
    at += digits.size();
    std::uint32_t point = '?';
    std::from_chars(digits.data(), digits.data() + digits.size(), point, 16);
    std::string character;
    text::append_character(character, point);
    return character;
}

/// A value without its quotes. Empty if it is null, or in some other form.
std::string scalar(std::string text) {
    text.erase(0, text.find_first_not_of(" \t"));
    if (text.starts_with("! ")) text.erase(0, 2);
    if (text.empty() || text.find_first_of("!&*|>[{~") == 0) return "";
    const char quote = text[0];
    if (quote != '"' && quote != '\'') return text.substr(0, text.find(" #"));
    std::string value;
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
        if (quote == '"' && text[at] == '\\')
            value += unescaped(text, at);
        else if (text[at] != quote)
            value += text[at];
        else if (text[at + 1] == quote)
            value += text[++at];
        else
            break;
    }
    return value;
}

} // namespace

std::map<std::string, std::vector<std::string>>
read_submitters(const std::string& metadata) {
    std::map<std::string, std::vector<std::string>> submitters;
    const std::vector<YamlLine> lines = yaml_lines(metadata);
    std::string folder;
    std::size_t keys_indent = 0; // Of a submission's own keys.
    bool in_submitters = false;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const YamlLine& line = lines[at];
        if (line.indent == 0) {
            folder = scalar(line.text.substr(0, line.text.rfind(':')));
            if (at + 1 < lines.size()) keys_indent = lines[at + 1].indent;
        }
        if (line.indent <= keys_indent)
            in_submitters = line.value_of("submitters").has_value();
        auto value = line.value_of("name");
        if (!in_submitters || !value) continue;
        // A long value goes on in lines that are indented further.
        while (at + 1 < lines.size() && lines[at + 1].indent > line.indent)
            *value += " " + lines[++at].text;
        if (const std::string name = scalar(*value); !name.empty())
            submitters[folder].push_back(name);
    }
    return submitters;
}

} // namespace firenet::exercises
