// Builds the small book in sample/ with the real Doxyfile and theme.
#include "cli/system/files.hpp"
#include "support/support.hpp"

#include <doctest/doctest.h>

using namespace firenet;
namespace fs = std::filesystem;

namespace {

const char* const tool_header = R"(/// \file
/// A tool.
#include "firenet/detail/method_table.hpp"

namespace firenet {

/// Requires `a<b> & c`, and 0 <= size.
template <class Id>
class Tool {
public:
    /// Both are quick.
    int first(int size = 1) const { return size; }
    int second() const;

private:
    int secret;
};

namespace detail {
int inner();
}
namespace lesson {
struct Taught {};
}
}
)";

struct SampleBook {
    cli::ScratchFolder root;
    fs::path book = root.path() / "build/book";

    SampleBook() {
        const auto deep = fs::copy_options::recursive;
        fs::copy(test::source_path("tests/tools/book/sample"), root.path(),
                 deep);
        for (const char* folder : {"code/firenet", "code/tools"})
            fs::create_directories(root.path() / folder);
        for (const char* part :
             {"Doxyfile", "chapters/theme", "code/tools/playground",
              "code/firenet/table.hpp"})
            fs::copy(test::source_path(part), root.path() / part, deep);
        write("chapters/theme/api.md", "# API\n\n## Tools\n\n"
                                       "<!-- headers tool.hpp table.hpp -->\n");
        write("code/firenet/public-headers.txt", "table.hpp\ntool.hpp\n");
        write("code/firenet/tool.hpp", tool_header);
        write("code/firenet/private.hpp", "struct Unlisted {};\n");
        write("code/firenet/detail/json_writer.hpp", "");
        write(
            "code/firenet/detail/method_table.hpp",
            "namespace firenet {\n\n/// Lent.\nenum class Way { left };\n}\n");
        cli::write_file(root.path() / "code/chapters/02-second/program.cpp",
                        "struct Mine {};\nint main() { return 1 < 0; }\n");
        cli::write_file(book / "playground.html", "");
    }

    void write(const std::string& path, const std::string& text) const {
        cli::write_file(root.path() / path, text);
    }

    cli::Finished build() const {
        return test::run_program(
            {"book-tool", "html", "--root", root.path(), book.parent_path()});
    }

    std::string page(const std::string& name) const {
        return cli::read_file(book / name);
    }
};

const SampleBook& built() {
    static const SampleBook sample;
    static const cli::Finished finished = sample.build();
    REQUIRE_MESSAGE(finished.succeeded(), finished.errors);
    return sample;
}

std::string text_of(const std::string& page) {
    std::string text;
    bool in_tag = false;
    for (const char letter : page) {
        if (!in_tag && letter != '<') text += letter;
        in_tag = letter == '<' || (in_tag && letter != '>');
    }
    return text;
}

std::string broken_links(const fs::path& book) {
    return test::run_program({"book-tool", "links", book}).errors;
}

void check_in_order(const std::string& text,
                    const std::vector<std::string>& pieces) {
    std::size_t at = 0;
    for (const std::string& piece : pieces) {
        at = text.find(piece, at);
        REQUIRE_MESSAGE(at != std::string::npos, piece);
        at += piece.size();
    }
}

} // namespace

TEST_SUITE("the sample book" *
           doctest::skip(!cli::run({{"doxygen", "--version"}}).succeeded())) {

    TEST_CASE("it has no broken link, anchor or image") {
        CHECK(broken_links(built().book) == "");
        CHECK(fs::exists(built().book / "slide-002.svg"));
    }

    TEST_CASE("text that looks like Doxygen's markup stays text") {
        check_in_order(text_of(built().page("01-first.html")),
                       {"#word, 20%d, a--b, a---b, @home, \\n,",
                        "std::vector&lt;int&gt;, a &amp; b",
                        "&quot;quoted --flag&quot; and snake_case_name",
                        "Code keeps file://, ",
                        "--show, it's, a * b * c, #include &lt;x&gt;,",
                        "'\\n', __wasi__, a[i](j) and Boards",
                        "Emphasis with code (and brackets). Strong.",
                        "2 * 3 * 4 and n2.", "the a_table[i] header",
                        "/// This line", "a|b"});
    }

    TEST_CASE("a renamed section keeps its old anchor") {
        check_in_order(built().page("02-second.html"),
                       {"<a id=\"old-name\"></a>", "<h2 id=\"questions-1\">"});
    }

    TEST_CASE("links written for a code host lead to the book's pages") {
        check_in_order(built().page("01-first.html"),
                       {"href=\"02-second.html#questions\"",
                        "href=\"reference-words.html\"",
                        "href=\"playground.html#board=../.X&amp;method=kuhn\"",
                        "href=\"code-firenet-table.hpp.html\"",
                        "its folder and the settings."});
    }

    TEST_CASE("headings have a code host's anchors, on every page that repeats "
              "them") {
        check_in_order(built().page("01-first.html"),
                       {"id=\"königs-theorem\"", "id=\"questions\""});
        check_in_order(built().page("02-second.html"),
                       {"id=\"questions\"", "id=\"questions-1\""});
    }

    TEST_CASE("a listing is followed by a link to its file") {
        check_in_order(built().page("01-first.html"),
                       {"twice(", "class=\"origin\"",
                        "table.hpp.html\">code/firenet/table.hpp<"});
        CHECK(test::has(built().page("code-firenet-table.hpp.html"),
                        "href=\"api-tools.html#table.hpp\""));
    }

    TEST_CASE("pages follow contents.txt, chapters before reference") {
        check_in_order(built().page("02-second.html"),
                       {"\"01-first.html\" rel=\"prev\"",
                        "\"reference-words.html\" rel=\"next\"", ">Reference<",
                        "Words"});
    }

    TEST_CASE("keys come last, under their own heading, if there are any") {
        CHECK_FALSE(test::has(built().page("index.html"), ">Keys<"));
        CHECK_FALSE(test::has(built().page("print.html"), "$keys"));

        const SampleBook sample;
        const fs::path chapters = sample.root.path() / "chapters";
        cli::write_file(chapters / "keys/01-first.md", "# First key\n");
        cli::write_file(chapters / "contents.txt",
                        "keys/01-first.md\n" +
                            cli::read_file(chapters / "contents.txt"));
        REQUIRE(sample.build().succeeded());
        for (const char* name : {"index.html", "contents.html"})
            check_in_order(sample.page(name), {">Reference<", "Words", ">Keys<",
                                               "keys-01-first.html"});
        check_in_order(sample.page("print.html"),
                       {"id=\"reference-words\"", "id=\"answers\"",
                        "id=\"keys-01-first\""});
    }

    TEST_CASE("a stepper lists every frame, and its sentences stay text") {
        check_in_order(built().page("01-first.html"),
                       {"data-show=\"", "on the left",
                        "&lt;b&gt;halfway&lt;/b&gt; &amp; moving",
                        "on the right", "\">", "slide-001.svg", "slide-003.svg",
                        "stepper.js"});
    }

    TEST_CASE("a stepper has its run's address in the playground") {
        CHECK(test::has(built().page("01-first.html"),
                        "data-playground=\"playground.html#board=./X&amp;"
                        "method=kuhn\""));
    }

    TEST_CASE("the search index says what a passage defines, and if it is "
              "folded") {
        check_in_order(built().page("search.html"),
                       {"href=\"01-first.html#königs-theorem\"",
                        "data-defines=\"twice\t\"", "<p>1. What is twice two?",
                        "<p data-folded>It is four.",
                        "<p data-folded>That is also", "02-second.html",
                        "href=\"api-tools.html#Tool\""});
    }

    TEST_CASE("a chapter's program has a page, outside the API reference") {
        const std::string name = "code-chapters-02-second-program.cpp";
        CHECK(test::has(built().page("02-second.html"), name + ".html"));
        check_in_order(text_of(built().page(name + ".html")),
                       {"struct Mine {};\nint main() { return 1 &lt; 0; }"});
        CHECK_FALSE(test::has(built().page("api.html"), "Mine"));
    }

    TEST_CASE("a linked file of any kind has a page, where it stays text") {
        const SampleBook sample;
        sample.write("tests/a.txt", "<b>\"é\"\n");
        sample.write("chapters/02-second.md", "# 2\n\n[A](../tests/a.txt)\n");
        REQUIRE(sample.build().succeeded());
        check_in_order(sample.page("tests-a.txt.html"),
                       {"download=\"a.txt\"", ",%3Cb%3E%22%C3%A9%22%0A\"",
                        "&lt;b&gt;&quot;é&quot;"});
    }

    TEST_CASE("the reference has the public names, and no others") {
        const std::string page = text_of(built().page("api-tools.html"));
        check_in_order(page, {"A tool.", "#include &lt;firenet/tool.hpp&gt;",
                              "enum class Way", "Lent.", "left",
                              "template &lt;class Id&gt;\nclass Tool",
                              "Requires a&lt;b&gt; &amp; c, and 0 &lt;= size.",
                              "int first(int size = 1) const\n",
                              "int second() const\n", "Both are quick."});
        for (const char* name : {"secret", "inner", "Taught", "Unlisted"})
            CHECK_MESSAGE(!test::has(page, name), name);
    }

    TEST_CASE("a public header needs a subject, and its names descriptions") {
        const SampleBook sample;
        sample.write("code/firenet/public-headers.txt", "tool.hpp\nnew.hpp\n");
        sample.write("code/firenet/new.hpp",
                     "namespace firenet {\nint bare();\n}\n");
        const cli::Finished finished = sample.build();
        CHECK(finished.code == 1);
        check_in_order(finished.errors,
                       {"new.hpp:1: the file has no description",
                        "new.hpp:2: bare has no description",
                        "api.md: no subject has new.hpp"});
    }

    TEST_CASE("the page to print has the articles in reading order") {
        check_in_order(built().page("print.html"),
                       {"id=\"index\"", "id=\"01-first\"",
                        "data-question=\"1\"", "id=\"02-second\"",
                        "id=\"reference-words\""});
    }

    TEST_CASE(
        "an unlisted page, a lost page and a link to no file are reported") {
        const SampleBook sample;
        cli::write_file(sample.root.path() / "chapters/stray.md",
                        "# Stray\n\n[Gone](../code/gone.hpp)\n");
        fs::remove(sample.root.path() / "chapters/02-second.md");
        const std::string errors = sample.build().errors;
        check_in_order(errors, {"stray.md", "not in chapters/contents.txt"});
        check_in_order(errors, {"there is no code/gone.hpp"});
        check_in_order(errors, {"02-second.md is in contents.txt but missing"});
    }

    TEST_CASE("a mark for the slides becomes an attribute of the next block") {
        const SampleBook sample;
        sample.write("chapters/02-second.md",
                     "# Second\n\n<!-- slide: skip -->\n## Far\n\n"
                     "![One](../figures/01/slide-001.svg)\n\n"
                     "<!-- slide: hold -->\r\n"
                     "<!-- slide: with slide-001.svg -->\nHeld.\n\nPlain.\n");
        REQUIRE(sample.build().succeeded());
        check_in_order(
            sample.page("02-second.html"),
            {R"(<h2 id="far" data-slide="skip">)", "<figure>",
             R"(<p data-slide="hold" data-with="slide-001.svg">Held.)",
             "<p>Plain.", "slides.js"});
        CHECK_FALSE(test::has(sample.page("02-second.html"), "slide: "));
        CHECK_FALSE(test::has(sample.page("index.html"), "slides.js"));
    }

    TEST_CASE("a misspelt or misplaced mark stops the book, at its line") {
        const std::string form = ":3: a mark is <!-- slide: WORD -->";
        const std::vector<std::pair<std::string, std::string>> faults{
            {"<!-- slide: skp -->\nText.", form},
            {"<!-- slides: skip -->\nText.", form},
            {"<!-- sldie: skip -->\nText.", form},
            {"<!--slide:skip-->\nText.", form},
            {"<!-- Hold -->\nText.", form},
            {"<!-- slide: skip --> Text.", form},
            {"Text. <!-- slide: skip -->", form},
            {"> <!-- slide: skip -->\n> Text.", form},
            {"<!-- slide: with gone.svg -->\nText.",
             ":3: this page shows no gone.svg"},
            {"<!-- slide: skip -->\n<!-- slide: show -->\nText.",
             ":4: two marks disagree"},
            {"<!-- table: cat -->\n<!-- slide: skip -->\nText.",
             ":4: this mark must go above the comment table"},
            {"<!-- slide: skip -->", ":3: no block follows the mark"}};
        const SampleBook sample;
        std::string contents =
            cli::read_file(sample.root.path() / "chapters/contents.txt");
        const auto name = [](std::size_t at) {
            return "9" + std::to_string(at) + "-marked.md";
        };
        for (std::size_t at = 0; at < faults.size(); ++at) {
            sample.write("chapters/" + name(at),
                         "# Marked\n\n" + faults[at].first + "\n");
            contents += name(at) + "\n";
        }
        sample.write("chapters/contents.txt", contents);
        const cli::Finished finished = sample.build();
        CHECK(finished.code == 1);
        for (std::size_t at = 0; at < faults.size(); ++at)
            check_in_order(finished.errors, {name(at) + faults[at].second});
    }

    TEST_CASE("two figures may not share a name") {
        const SampleBook sample;
        cli::write_file(sample.root.path() / "figures/02/slide-001.svg", "");
        cli::write_file(sample.root.path() / "chapters/02-second.md",
                        "# Second\n\n![Twin](../figures/02/slide-001.svg)\n");
        CHECK(sample.build().errors.starts_with(
            "chapters/02-second.md:3: figures/02/slide-001.svg: another figure "
            "has this name"));
    }
}
