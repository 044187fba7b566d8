#include "tools/book/commands.hpp"

#include "cli/system/process.hpp"

#include <algorithm>
#include <stdexcept>

namespace firenet::book {
namespace {

/// The two programs of the system's that a page may use to show or make input.
bool is_standard(const std::string& program) {
    return program == "cat" || program == "printf";
}

} // namespace

Words words_of(const std::string& text) {
    Words words{""};
    bool quoted = false;
    for (const char symbol : text) {
        if (symbol == '\'')
            quoted = !quoted;
        else if (symbol == ' ' && !quoted)
            words.emplace_back();
        else
            words.back() += symbol;
    }
    std::erase(words, "");
    return words;
}

std::string Shell::output(const Words& command, bool refuses) const {
    std::string text;
    for (auto first = command.begin();;) {
        const auto end = std::find(first, command.end(), "|");
        if (first == end) throw std::runtime_error("a command is missing");
        Words words(first, end);
        if (!is_standard(words[0])) words[0] = bin / words[0];
        const cli::Finished finished = cli::run({words, text, root});
        const bool should_fail = refuses && end == command.end();
        if (finished.ending != cli::Ending::exited)
            throw std::runtime_error(words[0] + " did not run to its end");
        if (finished.succeeded() == should_fail)
            throw std::runtime_error(*first + " ended with status " +
                                     std::to_string(finished.code) + "\n" +
                                     finished.errors);
        text = finished.output + (should_fail ? finished.errors : "");
        if (end == command.end()) return text;
        first = end + 1;
    }
}

std::string as_typed(const Words& command) {
    std::string text;
    std::string line = "$";
    bool is_program = true;
    for (std::string word : command) {
        if (word.find_first_of(" *#\\;") != std::string::npos)
            word = "'" + word + "'";
        if (is_program && !is_standard(word)) word = "build/bin/" + word;
        is_program = word == "|";
        if (line.size() + word.size() > 77) {
            text += line + " \\\n";
            line = "   ";
        }
        line += " " + word;
    }
    return text + line + "\n";
}

} // namespace firenet::book
