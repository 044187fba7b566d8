#include "cli/help.hpp"

#include <sstream>

namespace firenet::cli {
namespace {

/// A heading, and words in a column from `margin` to 80.
std::string entry(std::string line, const std::string& words,
                  std::size_t margin = 22) {
    std::string text;
    std::istringstream stream(words);
    line.resize(std::max(line.size(), margin), ' ');
    for (std::string word; stream >> word;) {
        if (line.size() + 1 + word.size() > 80) {
            text += line + "\n";
            line.assign(margin, ' ');
        }
        line += (line.empty() ? "" : " ") + word;
    }
    return text + line.erase(line.find_last_not_of(' ') + 1) + "\n";
}

} // namespace

std::string help_text(const Program& program, const std::string& typed) {
    std::string usage = typed + " [OPTIONS]";
    std::string entries;
    for (const Program& command : program.commands)
        entries += entry("  " + command.name, command.summary);
    if (!program.commands.empty()) usage = typed + " COMMAND [OPTIONS]";
    for (const Option& option : program.options) {
        if (!option.names.starts_with('-'))
            usage +=
                std::holds_alternative<std::vector<std::string>*>(option.target)
                    ? " [" + option.names + "...]"
                    : " " + option.names;
        entries += entry("  " + option.names + " " + option.value, option.help);
    }
    return entry("", program.summary, 0) + "\nUsage: " + usage + "\n\n" +
           entries + entry("  -h,--help", "Print this help") +
           entry("  --version", "Print the version") + "\nExample:\n  " +
           program.example + "\n";
}

} // namespace firenet::cli
