// Builds the small book in sample/ with the real Doxyfile, filter and theme.
#include "cli/system/files.hpp"
#include "site/html.hpp"
#include "site/links.hpp"
#include "site/one_page.hpp"
#include "support/support.hpp"

#include <doctest/doctest.h>

using namespace firenet;
namespace fs = std::filesystem;

namespace {

struct SampleBook {
    cli::ScratchFolder root;
    fs::path book = root.path() / "build/book";

    SampleBook() {
        const auto deep = fs::copy_options::recursive;
        fs::copy(test::source_path("tests/tools/site/sample"), root.path(), deep);
        for (const char* folder : {"firenet", "programs", "contest", "tools"})
            fs::create_directories(root.path() / "code" / folder);
        for (const char* part : {"Doxyfile", "chapters/theme",
                                 "code/tools/site", "code/firenet/table.hpp"})
            fs::copy(test::source_path(part), root.path() / part, deep);
        cli::write_file(book / "playground.html", "");
    }

    cli::Finished build() const {
        return cli::run(
            {{FIRENET_CMAKE, std::string("-DDOXYGEN=") + FIRENET_DOXYGEN,
              "-DOUTPUT=" + book.parent_path().string(), "-P",
              "code/tools/site/RunDoxygen.cmake"},
             "",
             root.path()});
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
    for (const site::Token& token : site::tokenise(page))
        if (token.name.empty()) text += token.source;
    return text;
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

TEST_SUITE("the sample book" * doctest::skip(sizeof FIRENET_DOXYGEN == 1)) {

    TEST_CASE("it has no broken link, anchor or image") {
        for (const std::string& fault : site::find_faults(built().book))
            FAIL_CHECK(fault);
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

    TEST_CASE("links written for a code host lead to the book's pages") {
        check_in_order(built().page("01-first.html"),
                       {"href=\"02-second.html#questions\"",
                        "href=\"reference-words.html\"",
                        "href=\"playground.html#board=../.X&amp;method=kuhn\"",
                        "href=\"table_8hpp.html\"", "href=\"dir_",
                        "and the settings."});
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
                        "href=\"table_8hpp.html\">code/firenet/table.hpp<"});
    }

    TEST_CASE("pages follow contents.txt, with the reference pages last") {
        check_in_order(built().page("02-second.html"),
                       {"\"01-first.html\" rel=\"prev\"",
                        "\"reference-words.html\" rel=\"next\"", ">Reference<",
                        "Words"});
    }

    TEST_CASE("a stepper lists every frame, and its sentences stay text") {
        check_in_order(built().page("01-first.html"),
                       {"<template>", "slide-001.svg", "slide-002.svg",
                        "&lt;b&gt;halfway&lt;/b&gt; &amp; moving",
                        "</template>"});
    }

    TEST_CASE("in print the answers are at the back, and links stay inside") {
        const std::string page =
            site::as_one_page(built().book, {{"01-first.questions", 77}});
        check_in_order(text_of(page),
                       {"Contents", "Questions77", "twice two?", "twice three?",
                        "Back to the theorem", "Answers", "Question 1",
                        "It is four.", "also two squared", "The second chapter",
                        "It is six."});
        CHECK(page.find("It is four") == page.rfind("It is four"));
        CHECK(page.find(".html") == std::string::npos);
        const cli::ScratchFolder joined;
        fs::copy(built().book, joined.path(), fs::copy_options::recursive);
        cli::write_file(joined.path() / "index.html", page);
        for (const std::string& fault : site::find_faults(joined.path()))
            FAIL_CHECK(fault);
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
}

TEST_CASE("page numbers are read from pdfinfo's list") {
    CHECK(site::parse_destinations(
              "Page  Destination    Name\n"
              "  12 [ XYZ   62  779    0 ] \"01-rules.walls\"\n") ==
          site::PageNumbers{{"01-rules.walls", 12}});
}
