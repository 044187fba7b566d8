/// \file
/// `book-sync`: brings the pages and figures into line with the code.
#include "cli/command_line.hpp"
#include "cli/system/files.hpp"
#include "cli/system/graphviz.hpp"
#include "cli/system/output.hpp"
#include "tools/book/page.hpp"

#include <set>

namespace firenet::book {
namespace fs = std::filesystem;
namespace {

/// The files below a folder of the root, relative to the root.
std::set<fs::path> files_in(const fs::path& root, const fs::path& folder) {
    std::set<fs::path> paths;
    if (fs::exists(root / folder))
        for (const auto& entry :
             fs::recursive_directory_iterator(root / folder))
            paths.insert(entry.path().lexically_relative(root));
    return paths;
}

fs::path with_extension(fs::path path, const char* extension) {
    return path.replace_extension(extension);
}

/// Doxygen copies every figure into one folder, so no two may share a name.
std::string list_for_doxygen(const Files& files) {
    std::string text = "# Written by ./course sync\n";
    std::set<fs::path> names;
    for (const auto& [path, content] : files) {
        if (path.extension() != ".dot") continue;
        const fs::path svg = with_extension(path, ".svg");
        if (!names.insert(svg.filename()).second)
            throw cli::Failure(cli::bad_input,
                               svg.string() + ": another figure has this name");
        text += "HTML_EXTRA_FILES += " + svg.string() + "\n";
    }
    return text;
}

struct Sync {
    Shell shell;
    bool check;
    bool stale = false;

    /// Reports a difference, and returns whether to mend it.
    bool should_mend(const fs::path& path, const std::string& action) {
        stale = true;
        cli::print((check ? "stale: " : action) + path.string() + "\n");
        return !check;
    }

    void update(const fs::path& path, const std::string& text) {
        const fs::path file = shell.root / path;
        const fs::path svg = with_extension(file, ".svg");
        const bool is_figure = path.extension() == ".dot";
        if (fs::exists(file) && cli::read_file(file) == text &&
            (!is_figure || fs::exists(svg)))
            return;
        if (!should_mend(path, "wrote ")) return;
        if (is_figure) cli::write_file(svg, cli::render_svg(text));
        // By way of another name, so that a full disk cannot cut a page short.
        const fs::path draft = file.string() + ".new";
        cli::write_file(draft, text);
        fs::rename(draft, file);
    }

    /// Removes the figures of ours that no page shows any more.
    void remove_unused(const Files& files) {
        for (const fs::path& path : files_in(shell.root, "figures")) {
            const fs::path file = shell.root / path;
            if (path.extension() != ".dot" || files.contains(path) ||
                !cli::read_file(file).starts_with(dot_signature) ||
                !should_mend(path, "removed "))
                continue;
            fs::remove(file);
            fs::remove(with_extension(file, ".svg"));
        }
    }

    int run(const std::vector<std::string>& chosen) {
        std::set<fs::path> pages(chosen.begin(), chosen.end());
        if (chosen.empty()) {
            pages = files_in(shell.root, "chapters");
            if (fs::exists(shell.root / "README.md")) pages.insert("README.md");
        }
        Files files;
        for (const fs::path& page : pages)
            if (page.extension() == ".md") refresh_page(shell, page, files);
        if (chosen.empty()) {
            const std::string list = list_for_doxygen(files);
            files["figures/files.doxy"] = list;
            remove_unused(files);
        }
        for (const auto& [path, text] : files)
            update(path, text);
        if (check && stale)
            throw cli::Failure(cli::said_no, "The book no longer matches the "
                                             "code. Run ./course sync.");
        return cli::done;
    }
};

} // namespace
} // namespace firenet::book

int main(int argc, char** argv) {
    using namespace firenet;
    bool check = false;
    std::optional<std::string> root;
    std::vector<std::string> pages;
    const cli::Program program{
        "book-sync",
        "Rewrites the book's listings, outputs, tables and figures.",
        "book-sync --check chapters/01-rules.md",
        {{"PAGE", "", "Only these pages, named from the root", &pages},
         {"--check", "", "Change nothing; fail if anything is stale", &check},
         {"--root", "DIR", "The checkout; by default the one built", &root}},
        [&] {
            const book::Shell shell{
                std::filesystem::canonical(root.value_or(FIRENET_SOURCE_DIR)),
                FIRENET_BIN_DIR};
            return book::Sync{shell, check}.run(pages);
        }};
    return cli::run_main(program, argc, argv);
}
