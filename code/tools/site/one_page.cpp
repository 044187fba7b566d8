#include "site/one_page.hpp"

#include "cli/system/files.hpp"
#include "site/html.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

namespace firenet::site {
namespace {

/// The `<article>` of each page, by file name, in reading order.
using Articles = std::vector<std::pair<std::string, Tokens>>;

/// Follows the "next" links from the front page.
Articles read_articles(const std::filesystem::path& book) {
    Articles articles;
    for (std::string next = "index.html"; !next.empty();) {
        for (const auto& earlier : articles)
            if (earlier.first == next)
                throw cli::Failure(cli::bad_input,
                                   next + " is in the book twice");
        auto& [file, article] = articles.emplace_back(next, Tokens{});
        next.clear();
        bool inside = false;
        for (const Token& token : tokenise(cli::read_file(book / file))) {
            if (token.attribute("rel") == "next")
                next = token.attribute("href");
            if (token.name == "/article") inside = false;
            if (inside) article.push_back(token);
            if (token.name == "article") inside = true;
        }
    }
    return articles;
}

/// An anchor that is unique in the whole book, and that a PDF can hold as it
/// is.
std::string joint_anchor(const std::string& file, const std::string& fragment) {
    std::string anchor = file.substr(0, file.rfind('.'));
    if (!fragment.empty()) anchor += ".";
    for (const char c : fragment) {
        const auto byte = static_cast<unsigned char>(c);
        anchor += byte < 128 ? std::string(1, c) : std::to_string(byte);
    }
    return anchor;
}

void make_links_internal(Token& tag, const std::string& here,
                         const Articles& articles) {
    if (tag.attributes.contains("id")) {
        tag.attributes["id"] = joint_anchor(here, tag.attribute("id"));
        tag.rebuild();
    }
    const Address address = parse_address(tag.attribute("href"));
    if (!tag.attributes.contains("href") || address.outside) return;
    const std::string file = address.file.empty() ? here : address.file;
    const auto is_target = [&](const auto& page) { return page.first == file; };
    if (std::any_of(articles.begin(), articles.end(), is_target))
        tag.attributes["href"] = "#" + joint_anchor(file, address.fragment);
    else
        tag.attributes.erase("href");
    tag.rebuild();
}

/// All that stands between the tag at `start` and its end tag.
std::string inner_html(const Tokens& tokens, std::size_t start) {
    std::string inner;
    const std::string end = "/" + tokens[start].name;
    for (std::size_t i = start + 1; i < tokens.size() && tokens[i].name != end;
         ++i)
        inner += tokens[i].source;
    return inner;
}

/// The three parts of the printed book, which grow page by page.
struct Printer {
    const PageNumbers& numbers;
    std::string contents{};
    std::string pages{};
    std::string answers{};

    std::string number_of(const std::string& anchor) const {
        const auto found = numbers.find(anchor);
        return found == numbers.end() ? "" : std::to_string(found->second);
    }

    void list(const std::string& level, const std::string& anchor,
              const std::string& title) {
        contents += "<a class=\"" + level + "\" href=\"#" + anchor +
                    "\"><span>" + title + "</span><span>" + number_of(anchor) +
                    "</span></a>\n";
    }

    /// Moves the answer that starts at `at` to the back. Returns its end.
    std::size_t move_answer(const Tokens& article, std::size_t at,
                            const std::string& file) {
        const std::string question = article[at].attribute("data-question");
        const std::string asked = joint_anchor(file, "q." + std::to_string(at));
        const std::string answered = asked + ".answer";
        const std::string page = number_of(answered);
        pages += "<p class=\"to-answer\" id=\"" + asked + "\"><a href=\"#" +
                 answered + "\">Answer" +
                 (page.empty() ? "" : " on page " + page) + "</a></p>";
        answers += "<p class=\"to-question\" id=\"" + answered +
                   "\"><a href=\"#" + asked + "\">Question " + question +
                   "</a></p>";
        bool in_summary = false;
        while (++at < article.size() && article[at].name != "/details") {
            if (article[at].name == "summary") in_summary = true;
            if (!in_summary) answers += article[at].source;
            if (article[at].name == "/summary") in_summary = false;
        }
        return at;
    }

    void add(const std::string& file, const Tokens& article) {
        pages +=
            "<article class=\"prose\" id=\"" + joint_anchor(file, "") + "\">";
        std::string answers_heading;
        for (std::size_t at = 0; at < article.size(); ++at) {
            const Token& token = article[at];
            if (token.name == "h1")
                answers_heading = "<h2>" + inner_html(article, at) + "</h2>";
            if (token.name == "h1" || token.name == "h2")
                list(token.name, token.attribute("id"),
                     inner_html(article, at));
            if (token.attributes.contains("data-question")) {
                answers += std::exchange(answers_heading, "");
                at = move_answer(article, at, file);
            } else {
                // A closed fold would print without its text.
                pages +=
                    token.name == "details" ? "<details open>" : token.source;
            }
        }
        pages += "</article>\n";
    }
};

std::string stylesheets(const std::filesystem::path& book) {
    std::string links;
    for (const Token& token : tokenise(cli::read_file(book / "index.html")))
        if (token.attribute("rel") == "stylesheet") links += token.source;
    return links + "<link rel=\"stylesheet\" href=\"print.css\">";
}

} // namespace

std::string as_one_page(const std::filesystem::path& book,
                        const PageNumbers& numbers) {
    Articles articles = read_articles(book);
    Printer printer{numbers};
    for (auto& [file, article] : articles) {
        for (Token& token : article)
            make_links_internal(token, file, articles);
        printer.add(file, article);
    }
    printer.list("h1", "answers", "Answers");
    return R"(<!DOCTYPE html><html lang="en-GB" class="light-mode"><head>
<meta charset="utf-8"><title>Fire Net</title>)" +
           stylesheets(book) + R"(</head><body><main>
<header class="cover"><p>Fire Net</p>
<p>From brute force to bipartite matching</p></header>
<article class="prose printed-contents"><h1>Contents</h1>)" +
           printer.contents + "</article>" + printer.pages +
           R"(<article class="prose"><h1 id="answers">Answers</h1>)" +
           printer.answers + "</article></main></body></html>\n";
}

PageNumbers parse_destinations(const std::string& listing) {
    PageNumbers numbers;
    std::istringstream lines(listing);
    for (std::string line; std::getline(lines, line);) {
        const std::size_t open = line.find('"');
        const std::size_t close = line.rfind('"');
        int page = 0;
        if (open < close && std::istringstream(line) >> page)
            numbers[line.substr(open + 1, close - open - 1)] = page;
    }
    return numbers;
}

} // namespace firenet::site
