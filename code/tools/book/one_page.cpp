#include "tools/book/one_page.hpp"

#include "tools/book/links.hpp"
#include "tools/book/strings.hpp"

#include <utility>

namespace firenet::book {
namespace {

/// An anchor that is unique in the whole book, and that a PDF can hold as it
/// is.
std::string joint_anchor(std::string page, const std::string& fragment) {
    if (!fragment.empty()) page += ".";
    for (const char c : fragment) {
        const auto byte = static_cast<unsigned char>(c);
        page += byte < 128 ? std::string(1, c) : std::to_string(byte);
    }
    return page;
}

/// Replaces each piece from `first` to `last` by what `change` makes of the
/// text between them. Text is escaped, so it never holds a tag or a quote.
template <class Change>
void rewrite(std::string& html, const std::string& first,
             const std::string& last, Change change) {
    for (std::size_t at = html.find(first); at != std::string::npos;) {
        const std::string old = between(html.substr(at), first, last);
        const std::string changed = change(old);
        html.replace(at, first.size() + old.size() + last.size(), changed);
        at = html.find(first, at + changed.size());
    }
}

/// The three parts of the printed book, which grow page by page.
struct Printer {
    const Outline& outline;
    std::string contents{};
    std::string pages{};
    std::string answers{};
    int questions = 0;

    void list(int level, const std::string& anchor, const std::string& title) {
        contents += "<a class=\"h" + std::to_string(level) + "\" href=\"#" +
                    anchor + "\">" + escaped(title) + "</a>\n";
    }

    std::string inner_href(const std::string& here, const std::string& link) {
        const Address address = parse_address(link);
        if (address.outside) return " href=\"" + link + "\"";
        const std::string file =
            address.file.empty() ? here + ".html" : address.file;
        for (const Page& page : outline)
            if (const auto name = page_name(page.path); name + ".html" == file)
                return " href=\"#" + joint_anchor(name, address.fragment) + '"';
        return "";
    }

    /// Adds a folded answer to the back, and returns what stands in its place.
    std::string move_answer(const std::string& fold) {
        const std::string asked = "question." + std::to_string(++questions);
        const std::string answered = "answer." + std::to_string(questions);
        answers += R"(<p class="to-question" id=")" + answered +
                   "\"><a href=\"#" + asked + "\">Question " +
                   between(fold, "\"", "\"") + "</a></p>" +
                   between(fold + "</details>", "</summary>", "</details>");
        return R"(<p class="to-answer" id=")" + asked + "\"><a href=\"#" +
               answered + "\">Answer</a></p>";
    }

    void add(const Page& page, std::string html) {
        const std::string name = page_name(page.path);
        for (const Section& section : page.sections)
            if (section.level <= 2)
                list(section.level, joint_anchor(name, section.anchor),
                     section.title);
        rewrite(html, " id=\"", "\"", [&](const std::string& id) {
            return " id=\"" + joint_anchor(name, id) + "\"";
        });
        rewrite(html, " href=\"", "\"", [&](const std::string& link) {
            return inner_href(name, link);
        });
        std::string title = "<h2>" + escaped(page.sections[0].title) + "</h2>";
        rewrite(html, "<details data-question=", "</details>",
                [&](const std::string& fold) {
                    answers += std::exchange(title, "");
                    return move_answer(fold);
                });
        // A closed fold would print without its text.
        pages += R"(<article class="prose" id=")" + name + "\">" +
                 replaced(html, "<details>", "<details open>") + "</article>\n";
    }
};

} // namespace

std::string as_one_page(const Outline& outline,
                        const std::vector<std::string>& articles,
                        const std::string& head) {
    Printer printer{outline};
    for (std::size_t at = 0; at < outline.size(); ++at)
        printer.add(outline[at], articles[at]);
    printer.list(1, "answers", "Answers");
    return replaced(head.substr(0, head.find("<script")), "$title | ", "") +
           R"(<link rel="stylesheet" href="print.css"></head><body><main>
<header class="cover"><p>Fire Net</p>
<p>From brute force to bipartite matching</p></header>
<article class="prose printed-contents"><h1>Contents</h1>)" +
           printer.contents + "</article>" + printer.pages +
           R"(<article class="prose"><h1 id="answers">Answers</h1>)" +
           printer.answers + "</article></main></body></html>\n";
}

} // namespace firenet::book
