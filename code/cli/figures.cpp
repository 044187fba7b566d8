#include "cli/figures.hpp"

#include "firenet/text/write.hpp"
#include "cli/system/files.hpp"
#include "cli/system/output.hpp"
#include "cli/system/process.hpp"

#include <fstream>

namespace firenet::cli {
namespace fs = std::filesystem;
namespace {

constexpr std::string_view svg_signature = "<!-- Written by firenet -->\n";

/// Whether a file is one that we wrote: signed, and under a name that we use.
bool is_ours(const fs::path& path) {
    if (!fs::is_regular_file(fs::symlink_status(path))) return false;
    std::ifstream file(path);
    std::string line;
    std::getline(file, line);
    if (path.extension() == ".svg") std::getline(file, line);
    const std::string_view signature =
        path.extension() == ".svg" ? svg_signature : dot_signature;
    if (line + "\n" != signature) return false;
    // A copy under another name is somebody's keepsake.
    std::getline(file, line);
    return line.find(" " + path.filename().string() + " ") != std::string::npos;
}

void write_ours(const fs::path& path, const std::string& text) {
    if (fs::exists(fs::symlink_status(path)) && !is_ours(path))
        throw Failure(bad_input, path.string() +
                                     ": firenet did not write this file, and "
                                     "will not replace it. Move it, or choose "
                                     "another folder.");
    try {
        write_file(path, text);
    } catch (const Failure&) {
        // A full disk leaves an empty file, which would pass for someone
        // else's.
        std::error_code ignored;
        fs::remove(path, ignored);
        throw;
    }
}

/// Puts a line in after the first line.
std::string with_second_line(std::string text, const std::string& line) {
    return text.insert(text.find('\n') + 1, line);
}

} // namespace

void remove_old_figures(const fs::path& root) {
    if (!fs::is_directory(root)) return;
    for (const auto& folder : fs::directory_iterator(root)) {
        const std::string name = folder.path().filename();
        if (!name.starts_with("board-") || folder.is_symlink() ||
            !folder.is_directory() ||
            name.find_first_not_of("0123456789", 6) != std::string::npos)
            continue;
        bool removed = false;
        for (const auto& file : fs::directory_iterator(folder))
            if (is_ours(file)) removed = fs::remove(file);
        if (removed && fs::is_empty(folder)) fs::remove(folder);
    }
}

Gallery::Gallery(const Board& board, fs::path folder, bool svg)
    : board_(board), folder_(std::move(folder)), svg_(svg) {}

void Gallery::add(const std::string& name, const std::string& dot) const {
    write_ours(
        folder_ / (name + ".dot"),
        with_second_line(dot, "// as " + name +
                                  ".dot (a renamed copy is left alone)\n"));
    if (svg_)
        write_ours(folder_ / (name + ".svg"),
                   with_second_line(render_svg(dot),
                                    std::string(svg_signature) + "<!-- as " +
                                        name + ".svg -->\n"));
}

bool Gallery::add_basics(const Placement& placement) const {
    if (!fits(max_side, "figures")) {
        for (const char* name : {"board", "segment-graph"})
            add(name, note_dot("Capped: a board with more than " +
                               std::to_string(max_side) +
                               " rows or columns is too large to draw."));
        return false;
    }
    const Scene scene{"", placement};
    add("board", board_dot(board_, scene));
    add("segment-graph", segment_graph_dot(board_, scene));
    add("overview", frame_dot(board_, scene));
    return true;
}

void Gallery::add_steps(const Settings& settings) const {
    if (!fits(max_traced_side, "frames")) return;
    const Story story =
        record_story(board_, settings.method, max_frames, settings.rules);
    int step = 0;
    for (const Scene& scene : story.scenes)
        add("step-" + std::to_string(1000 + ++step).substr(1),
            frame_dot(board_, scene));
    if (story.capped) say_capped("only the first " + counted(step, "frame"));
}

void Gallery::add_tree(const Settings& settings) const {
    if (!fits(max_traced_side, "search tree")) return;
    const Tree tree = settings.method == Method::naive_dfs
                          ? naive_tree(board_, max_nodes)
                          : pruned_tree(board_, settings.rules, max_nodes);
    add("tree", tree_dot(board_, tree));
    if (tree.capped)
        say_capped("only the first " + counted(max_nodes, "node") +
                   " of the search tree");
}

bool Gallery::fits(int side, const std::string& what) const {
    if (board_.rows() <= side && board_.columns() <= side) return true;
    say_capped("no " + what + " for a board with more than " +
               std::to_string(side) + " rows or columns");
    return false;
}

void Gallery::say_capped(const std::string& how) const {
    complain(folder_.string() + ": capped at a readable size: " + how);
}

} // namespace firenet::cli
