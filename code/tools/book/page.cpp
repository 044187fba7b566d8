#include "tools/book/page.hpp"

#include "cli/system/files.hpp"
#include "tools/book/listing.hpp"
#include "tools/book/program.hpp"

#include <algorithm>
#include <set>
#include <sstream>

namespace firenet::book {
namespace fs = std::filesystem;
namespace {

const std::string end_of_steps = "<!-- end of steps -->";

/// The text between the first `before` and the next `after`.
std::string between(const std::string& text, const std::string& before,
                    const std::string& after) {
    const std::size_t first = text.find(before);
    const std::size_t last = text.find(after, first + before.size());
    if (first == std::string::npos || last == std::string::npos)
        throw std::runtime_error("expected " + before + "..." + after);
    return text.substr(first + before.size(), last - first - before.size());
}

/// A figure without its caption, which a page has as text instead.
std::string without_caption(const std::string& dot) {
    std::string text;
    for (const std::string& line : lines_of(dot))
        if (!line.starts_with("  caption [") && !line.starts_with("// as "))
            text += line + "\n";
    return text;
}

std::string three_digits(int number) {
    return std::to_string(1000 + number).substr(1);
}

/// One pass over a page. Each kind of comment has a function that reads past
/// the old block and returns the new one.
struct Rewriter {
    const Shell& shell;
    fs::path page;
    Files& files;
    std::vector<std::string> lines =
        lines_of(cli::read_file(shell.root / page));
    std::size_t at = 0;

    std::string peek() const { return at < lines.size() ? lines[at] : ""; }

    /// Reads up to and including a line, and returns what it read.
    std::string read_through(const std::string& last) {
        std::string text;
        while (at < lines.size()) {
            text += lines[at] + "\n";
            if (lines[at++] == last) return text;
        }
        throw std::runtime_error("no line " + last + " ends this block");
    }

    std::string fenced(const std::string& language, const std::string& text) {
        if (peek().starts_with("```")) {
            ++at;
            read_through("```");
        }
        return "```" + language + "\n" + text + "```\n";
    }

    /// A whole file, or the paragraphs of it that are named.
    std::string code_of(const Words& words) const {
        const std::string source = cli::read_file(shell.root / words.at(0));
        if (words.size() == 1) return source;
        return cut_listing(source, {words.begin() + 1, words.end()});
    }

    std::string listing(const Words& words) {
        const bool is_code =
            words.at(0).ends_with("pp") || words[0].ends_with(".inc");
        return fenced(is_code ? "cpp" : "text", code_of(words));
    }

    /// Joins the listings of the toolkit, and of the chapters up to this one
    /// that have a program. A whole file is a program by itself, and stays out.
    std::string program(const Words& words) {
        const fs::path toolkit = "chapters/reference/toolkit.md";
        std::set<fs::path> chapters;
        for (const auto& entry :
             fs::directory_iterator(shell.root / "chapters"))
            if (const fs::path path = "chapters" / entry.path().filename();
                path.extension() == ".md" && path <= page)
                chapters.insert(path);
        std::vector<fs::path> order{toolkit};
        order.insert(order.end(), chapters.begin(), chapters.end());
        std::vector<PageCode> pages;
        for (const fs::path& path : order) {
            PageCode part{path};
            bool joins = path == toolkit;
            for (const std::string& line :
                 lines_of(cli::read_file(shell.root / path))) {
                joins = joins || line.starts_with("<!-- program: ");
                if (!line.starts_with("<!-- listing: ")) continue;
                const Words named = words_of(between(line, ": ", " -->"));
                if (named.size() > 1) part.code += "\n" + code_of(named);
            }
            if (joins) pages.push_back(part);
        }
        keep(words.at(0), joined_program(pages));
        return "";
    }

    std::string table(const Words& command) {
        while (!peek().empty())
            ++at;
        std::string text = shell.output(command);
        if (text.find("\n\n") != std::string::npos)
            throw std::runtime_error("a table may not hold a blank line");
        return text;
    }

    void keep(const fs::path& path, const std::string& text) {
        if (!files.emplace(path, text).second && files[path] != text)
            throw std::runtime_error(path.string() + " has two origins");
    }

    /// Runs a command with `--dot`, and returns the first board's folder.
    fs::path draw(Words command, const cli::ScratchFolder& scratch) const {
        command.insert(command.end(), {"--dot", scratch.path()});
        shell.output(command);
        return scratch.path() / "board-1";
    }

    std::string figure(const Words& words) {
        const cli::ScratchFolder scratch;
        const std::string drawn = words.at(0) + ".dot";
        const fs::path folder = draw({words.begin() + 1, words.end()}, scratch);
        const fs::path kept = between(peek(), "](", ".svg)") + ".dot";
        keep((page.parent_path() / kept).lexically_normal(),
             without_caption(cli::read_file(folder / drawn)));
        return "";
    }

    std::string steps(const Words& words) {
        const std::string stills = "," + words.at(1) + ",";
        read_through(end_of_steps);
        const cli::ScratchFolder scratch;
        const fs::path folder = draw({words.begin() + 2, words.end()}, scratch);
        std::string captions;
        for (int step = 1;; ++step) {
            const fs::path path =
                folder / ("step-" + three_digits(step) + ".dot");
            if (!fs::exists(path)) break;
            const std::string dot = cli::read_file(path);
            captions += between(dot, "comment=\"", "\"]") + "\n";
            keep(words[0] + "-" + three_digits(step) + ".dot",
                 without_caption(dot));
        }
        keep(words[0] + ".txt", captions);
        return key_frames(words[0], stills, lines_of(captions));
    }

    std::string key_frames(const fs::path& stem, const std::string& stills,
                           const std::vector<std::string>& captions) const {
        const std::string link = stem.lexically_relative(page.parent_path());
        std::ostringstream text;
        auto missing = std::count(stills.begin(), stills.end(), ',') - 1;
        for (int step = 1; step <= std::ssize(captions); ++step) {
            if (stills.find("," + std::to_string(step) + ",") ==
                std::string::npos)
                continue;
            --missing;
            const std::string& caption = captions[step - 1];
            text << "![" << caption << "](" << link << "-" << three_digits(step)
                 << ".svg)\n\n*Step " << step << " of " << captions.size()
                 << ". " << caption << "*\n\n";
        }
        if (missing != 0)
            throw std::runtime_error("the stills must be among the " +
                                     std::to_string(captions.size()) +
                                     " steps");
        return text.str() + end_of_steps + "\n";
    }

    std::string block_after(const std::string& comment) {
        const std::string kind = between(comment, "<!-- ", ": ");
        const Words words = words_of(between(comment, ": ", " -->"));
        if (kind == "listing") return listing(words);
        if (kind == "program") return program(words);
        if (kind == "table") return table(words);
        if (kind == "figure") return figure(words);
        if (kind == "steps") return steps(words);
        if (kind != "output" && kind != "refusal")
            throw std::runtime_error("unknown kind of block: " + kind);
        return fenced("text",
                      as_typed(words) + shell.output(words, kind == "refusal"));
    }

    std::string rewritten() {
        std::string text;
        while (at < lines.size()) {
            const std::string line = lines[at++];
            const std::size_t number = at;
            text += line + "\n";
            try {
                if (line.starts_with("```"))
                    text += read_through(
                        line.substr(0, line.find_first_not_of('`')));
                else if (line.starts_with("<!-- ") &&
                         line.find(": ") != std::string::npos)
                    text += block_after(line);
            } catch (const std::exception& error) {
                throw cli::Failure(cli::bad_input, page.string() + ":" +
                                                       std::to_string(number) +
                                                       ":1: " + error.what());
            }
        }
        return text;
    }
};

} // namespace

void refresh_page(const Shell& shell, const fs::path& page, Files& files) {
    const std::string text = Rewriter{shell, page, files}.rewritten();
    files[page] = text;
}

} // namespace firenet::book
