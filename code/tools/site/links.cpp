#include "site/links.hpp"

#include "cli/system/files.hpp"
#include "site/html.hpp"

#include <set>

namespace firenet::site {
namespace {

struct Page {
    std::set<std::string> anchors;
    Tokens references; ///< The tags with a `href` or a `src`.
};

/// Every file of the book by name. One that is not HTML has an empty Page.
using Files = std::map<std::string, Page>;

Page read_page(const std::filesystem::path& path) {
    Page page;
    for (const Token& tag : tokenise(cli::read_file(path))) {
        page.anchors.insert(tag.attribute("id"));
        if (tag.name == "a") page.anchors.insert(tag.attribute("name"));
        if (tag.attributes.contains("href") || tag.attributes.contains("src"))
            page.references.push_back(tag);
    }
    return page;
}

std::string link_of(const Token& tag) {
    return tag.attribute(tag.attributes.contains("src") ? "src" : "href");
}

/// Reads what a reader can reach from the front page. Doxygen also writes
/// indexes that only crawlers find, and some versions get their anchors wrong.
Files read_reachable(const std::filesystem::path& book) {
    Files files;
    for (std::vector<std::string> waiting{"index.html"}; !waiting.empty();) {
        const std::string name = waiting.back();
        waiting.pop_back();
        // The book is one flat folder, and must work when copied alone.
        if (files.contains(name) || name.find('/') != std::string::npos ||
            !std::filesystem::is_regular_file(book / name))
            continue;
        const bool for_readers =
            name.ends_with(".html") && name != "doxygen_crawl.html";
        files[name] = for_readers ? read_page(book / name) : Page{};
        for (const Token& tag : files[name].references)
            waiting.push_back(parse_address(link_of(tag)).file);
    }
    return files;
}

/// What is wrong with a tag on the page `here`, or nothing.
std::string fault_of(const Token& tag, const std::string& here,
                     const Files& files) {
    const std::string link = link_of(tag);
    if (tag.name == "img" && tag.attribute("alt").empty())
        return link + ": the image has no alt text";
    const Address address = parse_address(link);
    if (address.outside) {
        const bool harmless = tag.name == "a" || link.starts_with("data:");
        return harmless ? "" : link + ": loaded from another site";
    }
    const auto target = files.find(address.file.empty() ? here : address.file);
    if (target == files.end()) return link + ": no such file in the book";
    // `#board=...` is for the page's script to read, and is no anchor.
    const bool is_anchor = !address.fragment.empty() &&
                           address.fragment.find('=') == std::string::npos;
    if (is_anchor && !target->second.anchors.contains(address.fragment))
        return link + ": no such anchor";
    return "";
}

} // namespace

std::vector<std::string> find_faults(const std::filesystem::path& book) {
    if (!std::filesystem::exists(book / "index.html"))
        return {book.string() + " has no index.html"};
    const Files files = read_reachable(book);
    std::map<std::string, std::set<std::string>> pages_with;
    for (const auto& [name, page] : files) {
        for (const Token& tag : page.references) {
            const std::string fault = fault_of(tag, name, files);
            if (!fault.empty()) pages_with[fault].insert(name);
        }
    }
    // A fault in the top bar is on hundreds of pages, and is told once.
    std::vector<std::string> faults;
    for (const auto& [fault, pages] : pages_with) {
        faults.push_back(*pages.begin() + ": " + fault);
        if (pages.size() > 1)
            faults.back() += " (on " + std::to_string(pages.size()) + " pages)";
    }
    return faults;
}

} // namespace firenet::site
