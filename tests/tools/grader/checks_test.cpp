// Tests of the checks themselves. None reads a learner's file, bar the last.
#include "cli/mistakes.hpp"
#include "support/support.hpp"
#include "tools/grader/catalogue.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

using namespace firenet;
using namespace firenet::exercises;

namespace {

const fs::path root = test::source_path("");

/// Runs one version of one exercise. The report comes back on a single line.
cli::Finished run_version(const std::string& program, const Exercise& exercise,
                          const std::string& version) {
    cli::Finished run =
        cli::run({{fs::path(EXERCISE_FOLDER) / program, "--quiet",
                   "--test-case=" + exercise.name + "/" + version}});
    std::replace(run.output.begin(), run.output.end(), '\n', ' ');
    return run;
}

bool says(const cli::Finished& run, const std::string& words) {
    return test::has(run.output, words);
}

/// The ids that a page's headings get, each with its `#`.
std::set<std::string> anchors_of(const fs::path& page) {
    std::set<std::string> anchors{""};
    std::istringstream lines(cli::read_file(page));
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with("##")) continue;
        std::string anchor = "#";
        for (const unsigned char c : line.substr(line.find(' ') + 1)) {
            if (c == ' ' || c == '-') anchor += '-';
            if (std::isalnum(c)) anchor += static_cast<char>(std::tolower(c));
        }
        anchors.insert(anchor);
    }
    return anchors;
}

std::set<std::string> named_sections() {
    std::set<std::string> sections;
    for (const Exercise& exercise : read_exercises(root))
        sections.insert(exercise.section);
    for (const cli::Mistake& mistake : cli::mistakes())
        sections.emplace(mistake.section);
    for (const auto& entry :
         fs::directory_iterator(root / "tests/tools/grader/checks")) {
        std::istringstream pieces(cli::read_file(entry.path()));
        for (std::string piece; std::getline(pieces, piece, '"');)
            if (piece.starts_with('0') && piece.find(".md") != piece.npos)
                sections.insert(piece);
    }
    return sections;
}

} // namespace

TEST_CASE("every starting file fails, with a board and a section to read") {
    for (const Exercise& exercise : read_exercises(root)) {
        const cli::Finished run = run_version("variants", exercise, "start");
        INFO(exercise.name, ": ", run.output);
        CHECK(run.code == 1);
        CHECK(says(run, "   1 "));
        CHECK(says(run, "See chapters/"));
    }
}

TEST_CASE("every solution passes" * doctest::skip(!has_solutions(root))) {
    for (const Exercise& exercise : read_exercises(root)) {
        const auto run = run_version("solutions", exercise, "solution");
        INFO(exercise.name, ": ", run.output);
        CHECK(run.succeeded());
        CHECK(says(run, "Right on "));
    }
}

TEST_CASE("each exercise rejects two or more wrong solutions, and says why" *
          doctest::skip(!has_solutions(root))) {
    for (const Exercise& exercise : read_exercises(root)) {
        const auto wrongs = variants(root, exercise, exercise.wrong());
        CHECK_MESSAGE(wrongs.size() >= 2, exercise.name);
        for (const Variant& wrong : wrongs) {
            const auto run = run_version("variants", exercise, wrong.name);
            INFO(exercise.name, "/", wrong.name, ": ", run.output);
            CHECK(run.code == 1);
            CHECK(!wrong.says.empty());
            CHECK(says(run, wrong.says));
        }
    }
}

TEST_CASE("right answers that differ from the solutions' pass too" *
          doctest::skip(!has_solutions(root))) {
    int tried = 0;
    for (const Exercise& exercise : read_exercises(root)) {
        for (const auto& other : variants(root, exercise, exercise.other())) {
            const auto run = run_version("variants", exercise, other.name);
            INFO(exercise.name, "/", other.name, ": ", run.output);
            CHECK(says(run, "Right on "));
            ++tried;
        }
    }
    CHECK(tried > 0);
}

TEST_CASE("every chapter has exercises, each with a task and three hints") {
    std::map<int, int> per_chapter;
    for (const Exercise& exercise : read_exercises(root)) {
        INFO(exercise.name);
        ++per_chapter[exercise.chapter];
        CHECK(task_of(root, exercise).ends_with('.'));
        const auto hints = paragraphs(cli::read_file(root / exercise.hints()));
        REQUIRE(hints.size() == 3);
        CHECK(hints[0].ends_with("?\n"));
    }
    for (int chapter = 1; chapter <= 9; ++chapter)
        CHECK(per_chapter[chapter] >= (chapter <= 5 ? 2 : 1));
}

TEST_CASE("every section that a report names is in the book") {
    const std::set<std::string> sections = named_sections();
    CHECK(sections.contains("02-naive-dfs.md#undo-on-return"));
    for (const std::string& section : sections) {
        INFO(section);
        const std::size_t hash = std::min(section.find('#'), section.size());
        const fs::path page = root / "chapters" / section.substr(0, hash);
        CHECK((fs::exists(page) &&
               anchors_of(page).contains(section.substr(hash))));
    }
}

TEST_CASE("each exercise's file is the same as its original" *
          doctest::skip(EXPECT_UNTOUCHED == 0)) {
    for (const Exercise& exercise : read_exercises(root)) {
        INFO(exercise.file(), " differs from ", exercise.original());
        CHECK((cli::read_file(root / exercise.file()) ==
               cli::read_file(root / exercise.original())));
    }
}
