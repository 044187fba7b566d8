#include "cli/markdown.hpp"

namespace firenet::cli {

std::string grouped(std::int64_t number) {
    std::string text = std::to_string(number);
    for (auto at = std::ssize(text) - 3; at > 0; at -= 3)
        text.insert(at, ",");
    return text;
}

std::string table_row(const std::vector<std::string>& entries) {
    std::string text = "|";
    for (const std::string& entry : entries)
        text += " " + entry + " |";
    return text + "\n";
}

} // namespace firenet::cli
