#include "tools/book/page.hpp"

#include "cli/system/files.hpp"
#include "tools/book/listing.hpp"
#include "tools/book/markdown.hpp"
#include "tools/book/places.hpp"
#include "tools/book/program.hpp"
#include "tools/book/strings.hpp"

#include <cstdlib>
#include <set>
#include <utility>

namespace firenet::book {
namespace fs = std::filesystem;
namespace {

const std::string end_of_steps = "<!-- end of steps -->";

/// A figure without its caption, which a page has as text instead.
std::string without_caption(const std::string& dot) {
    std::string text;
    for (const std::string& line : lines_of(dot))
        if (!line.starts_with("  caption [") && !line.starts_with("// as "))
            text += line + "\n";
    return text;
}

/// -001, -002 and so on.
std::string frame_number(int step) {
    return "-" + std::to_string(1000 + step).substr(1);
}

/// One pass over a page. Each kind of comment has a function that moves `at`
/// past the old block and returns the new one. All other lines are copied.
struct Rewriter {
    const Shell& shell;
    fs::path page;
    Files& files;
    std::string markdown = cli::read_file(shell.root / page);
    std::vector<std::string> lines = lines_of(markdown);
    int at = 0;            ///< How many lines have been read.
    Node below = nullptr;  ///< The block after the present comment.
    std::string ungiven{}; ///< The listings since the last `given`.

    std::string fenced(const std::string& language, const std::string& text) {
        if (is(below, CMARK_NODE_CODE_BLOCK) &&
            cmark_node_get_start_line(below) == at + 1)
            at = cmark_node_get_end_line(below);
        return "```" + language + "\n" + text + "```\n";
    }

    /// A whole file, or the paragraphs of it that are named.
    std::string code_of(const Words& words) const {
        std::string source = cli::read_file(shell.root / words.at(0));
        if (words.size() == 1) return source;
        return cut_listing(source, {words.begin() + 1, words.end()});
    }

    std::string listing(const Words& words) {
        const bool is_code =
            words.at(0).ends_with("pp") || words[0].ends_with(".inc");
        const std::string code = code_of(words);
        ungiven += "\n" + code;
        return fenced(is_code ? "cpp" : "text", code);
    }

    /// Writes the listings above as a file that the reader is given.
    std::string given(const Words& words) {
        keep(
            given_place(page, words.at(0)),
            "// The toolkit's listings, joined by ./course sync. Edit a copy." +
                std::exchange(ungiven, ""));
        return "";
    }

    /// Joins the listings of the toolkit, and of the chapters up to this one
    /// that have a program. A whole file is a program by itself, and stays out.
    std::string program(const Words& words) {
        const fs::path target = program_place(page, words.at(0));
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
            const Document document =
                parse_markdown(cli::read_file(shell.root / path));
            for (Node block : children(document.get())) {
                const Comment comment = comment_of(block);
                joins = joins || comment.kind == "program";
                if (comment.kind == "listing" && comment.words.size() > 1)
                    part.code += "\n" + code_of(comment.words);
            }
            if (joins) pages.push_back(part);
        }
        keep(target, joined_program(pages));
        return "";
    }

    std::string table(const Words& command) {
        while (at < std::ssize(lines) && !lines[at].empty())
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

    /// Runs a command with `--dot`, and returns the first answer's folder.
    fs::path draw(Words command, const cli::ScratchFolder& scratch) const {
        command.insert(command.end(), {"--dot", scratch.path()});
        shell.output(command);
        for (const auto& entry : fs::directory_iterator(scratch.path()))
            if (entry.path().string().ends_with("-1")) return entry;
        throw std::runtime_error("the command drew nothing");
    }

    std::string figure(const Words& words) {
        const char* url = cmark_node_get_url(cmark_node_first_child(below));
        const fs::path image = page.parent_path() / (url ? url : "");
        if (image.extension() != ".svg")
            throw std::runtime_error("an SVG image must follow this comment");
        const fs::path kept =
            figure_place(page, image).replace_extension(".dot");
        const cli::ScratchFolder scratch;
        const fs::path folder = draw({words.begin() + 1, words.end()}, scratch);
        keep(kept,
             without_caption(cli::read_file(folder / (words[0] + ".dot"))));
        return "";
    }

    void skip_stills() {
        Node end = below;
        while (end && comment_of(end).kind.empty() &&
               !literal(end).starts_with(end_of_steps))
            end = cmark_node_next(end);
        if (!literal(end).starts_with(end_of_steps))
            throw std::runtime_error("no line " + end_of_steps +
                                     " ends this block");
        at = cmark_node_get_start_line(end);
    }

    /// Keeps the stills as figures, and every step as a scene for the stepper.
    std::string steps(const Words& words) {
        if (words.size() < 3)
            throw std::runtime_error("expected steps: STEM STILLS COMMAND");
        const std::string kept = figure_place(page, words[0]);
        skip_stills();
        const Words stills = words_of(replaced(words[1], ",", " "));
        Words command(words.begin() + 2, words.end());
        const cli::ScratchFolder scratch;
        const fs::path scenes = scratch.path() / "scenes.json";
        command.insert(command.end(), {"--scenes", scenes});
        const fs::path folder = draw(command, scratch);
        const auto frame = [&](int step) {
            return folder / ("step" + frame_number(step) + ".dot");
        };
        int count = 0;
        while (fs::exists(frame(count + 1)))
            ++count;
        std::string text;
        for (const std::string& still : stills) {
            const int step = std::atoi(still.c_str());
            if (step < 1 || step > count || still != std::to_string(step))
                throw std::runtime_error("the stills must be among the " +
                                         std::to_string(count) + " steps");
            const std::string dot = cli::read_file(frame(step));
            const std::string caption = between(dot, "comment=\"", "\"]");
            const fs::path stem = kept + frame_number(step);
            keep(stem.string() + ".dot", without_caption(dot));
            text += "![" + caption + "](" +
                    stem.lexically_relative(page.parent_path()).string() +
                    ".svg)\n\n*Step " + still + " of " + std::to_string(count) +
                    ". " + caption + "*\n\n";
        }
        // A line for each entry keeps a change to one of them readable.
        std::string run = cli::read_file(scenes) + "\n";
        for (const std::string start :
             {"{\"caption\"", "{\"best\"", "{\"caller\""})
            run = replaced(run, start, "\n" + start);
        keep(kept + ".json", run);
        return text + end_of_steps + "\n";
    }

    std::string block_after(const Comment& comment) {
        const auto& [kind, words] = comment;
        if (kind == "listing") return listing(words);
        if (kind == "program") return program(words);
        if (kind == "given") return given(words);
        if (kind == "stepped" || kind == "slide") return "";
        if (kind == "table") return table(words);
        if (kind == "figure") return figure(words);
        if (kind == "steps") return steps(words);
        if (kind != "output" && kind != "refusal")
            throw std::runtime_error("unknown kind of block: " + kind);
        return fenced("text",
                      as_typed(words) + shell.output(words, kind == "refusal"));
    }

    std::string read_through(std::ptrdiff_t last) {
        std::string text;
        while (at < last)
            text += lines[at++] + "\n";
        return text;
    }

    std::string rewritten() {
        // A carriage return alone would end a line for cmark-gfm, but not here.
        const Document document = parse_markdown(replaced(markdown, "\r", ""));
        std::string text;
        for (Node block : children(document.get())) {
            const int line = cmark_node_get_start_line(block);
            try {
                if (is_unclosed(block))
                    throw std::runtime_error("a listing is never closed");
                const Comment comment = comment_of(block);
                if (line <= at || comment.kind.empty()) continue;
                below = cmark_node_next(block);
                text += read_through(line);
                text += block_after(comment);
            } catch (const std::exception& error) {
                throw cli::Failure(cli::bad_input, page.string() + ":" +
                                                       std::to_string(line) +
                                                       ":1: " + error.what());
            }
        }
        return text + read_through(std::ssize(lines));
    }
};

} // namespace

void refresh_page(const Shell& shell, const fs::path& page, Files& files) {
    const std::string text = Rewriter{shell, page, files}.rewritten();
    files[page] = text;
}

} // namespace firenet::book
