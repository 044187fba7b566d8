#include "tools/book/scripts.hpp"

#include "cli/system/files.hpp"
#include "firenet/detail/json_writer.hpp"
#include "tools/book/listing.hpp"
#include "tools/book/markdown.hpp"
#include "tools/book/strings.hpp"

#include <set>

namespace firenet::book {
namespace fs = std::filesystem;
namespace {

/// One entry of the module, or nothing for a paragraph that is no function.
std::string listed_function(const fs::path& file, const std::string& source,
                            const std::string& name) {
    if (name == "};") return "";
    const auto lines = numbered_paragraph(source, name);
    if (!lines.rbegin()->second.ends_with("}")) return "";
    const std::size_t indent = lines.begin()->second.find_first_not_of(' ');
    std::string entry = "  { file: " + json::text(file.filename().string()) +
                        ", name: " + json::text(name) + ", lines: [\n";
    for (const auto& [number, line] : lines)
        entry += "    [" + std::to_string(number) + ", " +
                 json::text(line.substr(indent)) + "],\n";
    return entry + "  ] },\n";
}

std::string joined_module(const fs::path& path, std::set<fs::path>& seen) {
    if (!seen.insert(path).second) return "";
    std::string script;
    for (const std::string& line : lines_of(cli::read_file(path))) {
        if (!line.starts_with("import ")) {
            script += line.substr(line.starts_with("export ") ? 7 : 0) + "\n";
            continue;
        }
        const std::string name = between(replaced(line, "'", "\""), "\"", "\"");
        script +=
            joined_module((path.parent_path() / name).lexically_normal(), seen);
    }
    return script;
}

} // namespace

std::string listings_script(const fs::path& root, const Files& pages) {
    std::string entries;
    for (const auto& [page, markdown] : pages) {
        if (page.extension() != ".md") continue;
        const Document document = parse_markdown(markdown);
        for (Node block : children(document.get())) {
            const auto [kind, words] = comment_of(block);
            if (kind != "listing" && kind != "stepped") continue;
            const std::string source = cli::read_file(root / words[0]);
            if (source.find("observer") == source.npos) continue;
            for (std::size_t at = 1; at < words.size(); ++at)
                entries += listed_function(words[0], source, words[at]);
        }
    }
    return "// The book's listings of the methods. ./course sync writes this.\n"
           "/** @import { Listing } from './types.js' */\n\n"
           "/** @type {Listing[]} */\nexport const listings = [\n" +
           entries + "];\n";
}

std::string joined_script(const fs::path& root, const std::string& name) {
    std::set<fs::path> seen;
    std::string script = joined_module(root / "chapters/theme" / name, seen);
    for (const char* folder : {"chapters/theme", "code/tools/playground"})
        for (const auto& entry : fs::directory_iterator(root / folder))
            if (const std::string gap =
                    "{{" + entry.path().filename().string() + "}}";
                script.find(gap) != script.npos)
                script = replaced(script, gap, cli::read_file(entry));
    return "\"use strict\";\n{\n" + script + "}\n";
}

} // namespace firenet::book
