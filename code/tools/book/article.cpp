#include "tools/book/article.hpp"

#include "cli/system/files.hpp"
#include "tools/book/markdown.hpp"
#include "tools/book/marks.hpp"
#include "tools/book/reference.hpp"
#include "tools/book/search_index.hpp"
#include "tools/book/source.hpp"
#include "tools/book/strings.hpp"
#include "tools/book/wrapping.hpp"

#include <optional>
#include <utility>

namespace firenet::book {
namespace fs = std::filesystem;
namespace {

void replace_with_html(Node node, cmark_node_type type,
                       const std::string& html) {
    Node raw = cmark_node_new(type);
    cmark_node_set_literal(raw, html.c_str());
    cmark_node_replace(node, raw);
    cmark_node_free(node);
}

void replace_with_children(Node node) {
    for (Node child : children(node))
        cmark_node_insert_before(node, child);
    cmark_node_free(node);
}

std::string inner_html(Node node) {
    std::string html;
    for (Node child : children(node))
        html += html_of(child);
    return html;
}

/// Whether a block is a paragraph that holds one node, of this type.
bool is_only(Node block, cmark_node_type type) {
    return is(block, CMARK_NODE_PARAGRAPH) && children(block).size() == 1 &&
           is(cmark_node_first_child(block), type);
}

/// Any other tag in a sentence is text, such as the `<int>` of a vector.
bool is_prose_tag(Node node) {
    const std::set<std::string> known{"<sup>", "<sub>", "<kbd>", "<br>"};
    const std::string tag = literal(node);
    // The old anchor of a renamed section is an empty <a>.
    const std::string opening =
        tag == "</a>" ? literal(cmark_node_previous(node)) : tag;
    return known.contains(replaced(tag, "</", "<")) ||
           opening.starts_with("<a id=");
}

/// One pass over a page's blocks.
struct Renderer {
    Site& site;
    const Page& page;
    int line = 0;
    std::size_t headings = 0;
    std::string question{}; ///< The number of the last one in this section.
    std::string origin{};   ///< The file that the next listing is cut from.

    void complain(const std::string& fault) {
        site.faults.insert(page.path.string() + ":" + std::to_string(line) +
                           ": " + fault);
    }

    /// The book is one flat folder, so no two figures may share a name.
    std::string figure_name(const fs::path& path) {
        std::string name = path.filename();
        if (!site.figures.contains(name))
            site.figures[name] = read_figure(site.root, path);
        if (site.figures[name].path != path)
            complain(path.string() + ": another figure has this name");
        return name;
    }

    bool is_there(const fs::path& path) {
        if (fs::exists(site.root / path)) return true;
        complain("there is no " + path.string());
        return false;
    }

    /// Where the book has a file of the project, if it has it at all.
    std::optional<std::string> address_of(const fs::path& path) {
        const fs::path kind = path.extension();
        if (!is_there(path)) return std::nullopt;
        if (kind == ".md" && *path.begin() == "chapters")
            return page_name(path) + ".html";
        if (kind == ".svg") return figure_name(path);
        const bool is_source =
            *path.begin() == "code" || *path.begin() == "tests";
        if (!is_source || fs::is_directory(site.root / path))
            return std::nullopt;
        return source_address(site, path);
    }

    /// A link to a file that the book does not have becomes its bare text.
    void redirect(Node link) {
        const std::string url = cmark_node_get_url(link);
        const std::string file = url.substr(0, url.find('#'));
        if (file.empty() || file.ends_with(".html") ||
            file.find(':') != std::string::npos)
            return;
        const auto address =
            address_of((page.path.parent_path() / file).lexically_normal());
        if (!address) return replace_with_children(link);
        const std::string fragment =
            file.ends_with(".md") ? url.substr(file.size()) : "";
        cmark_node_set_url(link, (*address + fragment).c_str());
    }

    std::string listing(Node block) {
        if (is_unclosed(block)) complain("a listing is never closed");
        const std::string language = cmark_node_get_fence_info(block);
        const std::string code = literal(block);
        const fs::path file = std::exchange(origin, "");
        std::string html =
            language == "cpp" || language == "c++"
                ? highlighted(site, code, file)
                : "<pre class=\"output\">" + escaped(code) + "</pre>";
        if (file.empty() || !is_there(file)) return html;
        return html + R"(<p class="origin"><a href=")" +
               source_address(site, file, code) + "\">" + escaped(file) +
               "</a></p>";
    }

    /// Changes, in the tree, what cmark-gfm would not render as the book does.
    void adapt(Node node) {
        const std::string text = literal(node);
        if (is(node, CMARK_NODE_LINK) || is(node, CMARK_NODE_IMAGE))
            redirect(node);
        else if (is(node, CMARK_NODE_CODE_BLOCK))
            replace_with_html(node, CMARK_NODE_HTML_BLOCK, listing(node));
        else if (is(node, CMARK_NODE_HTML_INLINE) && !is_prose_tag(node))
            cmark_node_set_literal(node, escaped(text).c_str());
        // The theme keeps a short span, such as `--show`, on one line.
        else if (is(node, CMARK_NODE_CODE) && text.size() <= 36)
            replace_with_html(node, CMARK_NODE_HTML_INLINE,
                              "<code class=\"short\">" + escaped(text) +
                                  "</code>");
    }

    /// The scenes are for chapters/theme/stepper.js.
    std::string begin_steps(const std::string& stem) {
        const fs::path scenes = stem + ".json";
        if (!is_there(stem + ".json")) return "";
        const std::string run = cli::read_file(site.root / scenes);
        const std::string member = R"("playground":")";
        std::string html =
            R"(<div class="steps" data-name=")" + escaped(scenes.stem()) + "\"";
        if (run.find(member) != std::string::npos)
            html += R"( data-playground="playground.html#)" +
                    escaped(between(run, member, "\"")) + "\"";
        return html + R"( data-show=")" + escaped(run) + "\">";
    }

    /// A comment, or a tag of a folded answer.
    std::string raw_block(Node block) {
        if (const Comment comment = comment_of(block); comment.kind == "steps")
            return begin_steps(comment.words[0]);
        std::string html = literal(block);
        if (html.starts_with("<!-- end of steps")) return "</div>";
        if (html.starts_with("<!-- list of pages"))
            return table_of_contents(site.outline);
        if (html.starts_with("<!-- search index"))
            return search_index(site.outline, site.library);
        if (html.starts_with("<!-- headers "))
            return add_subject(site, page.sections.at(headings - 1),
                               words_of(between(html, "headers ", " -->")));
        if (html.starts_with("<!--")) return "";
        if (question.empty()) return html;
        return replaced(html, "<details>",
                        "<details data-question=\"" + question + "\">");
    }

    std::string heading(Node block) {
        const Section& section = page.sections.at(headings++);
        const std::string tag = "h" + std::to_string(section.level);
        question.clear();
        return "<" + tag + " id=\"" + section.anchor + "\">" +
               inner_html(block) + "</" + tag + ">\n";
    }

    /// An SVG of the project also gets a page, which leads back to here.
    std::string picture(Node image) {
        const auto found = site.figures.find(cmark_node_get_url(image));
        if (found == site.figures.end()) return html_of(image);
        Figure& shown = found->second;
        const std::string alt = between(html_of(image), "alt=\"", "\"");
        // The front page only borrows the chapters' figures.
        if (shown.shown_at.empty() || shown.shown_at.starts_with("index.")) {
            shown.alt = alt;
            shown.shown_at =
                page_name(page.path) + ".html#" +
                page.sections.at(headings == 0 ? 0 : headings - 1).anchor;
        }
        return picture_html(shown, alt);
    }

    /// An image alone, and the paragraph in italics that may follow it.
    std::string figure(Node block, Node caption) {
        std::string html = "<figure>" + picture(cmark_node_first_child(block));
        if (caption)
            html +=
                "<figcaption>" +
                with_whole_pairs(inner_html(cmark_node_first_child(caption))) +
                "</figcaption>";
        return html + "</figure>\n";
    }

    std::string other_block(Node block) {
        std::string html = with_whole_pairs(html_of(block));
        if (html.starts_with("<table>")) return boxed_table(html);
        // A question begins like **2.**
        if (html.starts_with("<p><strong>")) {
            const std::string text = plain_text(block);
            const std::size_t digits = text.find_first_not_of("0123456789");
            if (digits != std::string::npos && digits == text.find('.'))
                question = text.substr(0, digits);
        }
        return html;
    }

    /// Moves `block` on to the caption, if it is a figure that has one.
    std::string any_block(Node& block) {
        if (is(block, CMARK_NODE_HEADING)) return heading(block);
        if (is(block, CMARK_NODE_HTML_BLOCK)) return raw_block(block);
        if (!is_only(block, CMARK_NODE_IMAGE)) return other_block(block);
        Node image = block;
        if (!is_only(cmark_node_next(image), CMARK_NODE_EMPH))
            return figure(image, nullptr);
        block = cmark_node_next(image);
        return figure(image, block);
    }

    /// The blocks, each with the marks that stand above it.
    std::string marked_blocks(Node document) {
        std::string html;
        Marks marks;
        for (Node block = cmark_node_first_child(document); block;
             block = cmark_node_next(block)) {
            line = cmark_node_get_start_line(block);
            marks.read(block);
            if (!marks.figure.empty() &&
                page.markdown.find("/" + marks.figure + ")") ==
                    std::string::npos)
                throw std::runtime_error("this page shows no " + marks.figure);
            const std::string part = any_block(block);
            html += marks.empty() || part.empty()
                        ? part
                        : std::exchange(marks, {}).put_on(part);
        }
        if (!marks.empty()) complain("no block follows the mark");
        return html;
    }

    std::string rendered() {
        const Document document = parse_markdown(page.markdown);
        for (Node block : children(document.get())) {
            line = cmark_node_get_start_line(block);
            // A mark inside a block is refused, before it can become text.
            for (Node node : subtree(block))
                Marks().read(node);
            if (const Comment comment = comment_of(block);
                comment.kind == "listing")
                origin = comment.words[0];
            for (Node node : subtree(block))
                adapt(node);
        }
        return marked_blocks(document.get());
    }
};

} // namespace

std::string render_article(Site& site, const Page& page) {
    Renderer renderer{site, page};
    try {
        return renderer.rendered();
    } catch (const std::runtime_error& error) {
        renderer.complain(error.what());
        return "";
    }
}

} // namespace firenet::book
