// The real book's written problems, and their keys if this copy has them.
#include "cli/system/files.hpp"
#include "support/support.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>
#include <sstream>

using namespace firenet;

namespace {

using Lines = std::vector<std::string>;

Lines lines_of_page(const std::string& page) {
    std::istringstream text(
        cli::read_file(test::source_path("chapters/" + page)));
    Lines lines;
    for (std::string line; std::getline(text, line);)
        lines.push_back(line);
    return lines;
}

Lines listed_chapters() {
    Lines pages = lines_of_page("contents.txt");
    std::erase_if(pages, [](const std::string& page) {
        return page.find_first_of("0123456789") != 0;
    });
    REQUIRE_FALSE(pages.empty());
    return pages;
}

/// The lines under a heading of the second level.
Lines section_of(const std::string& page, const std::string& title) {
    Lines section;
    bool inside = false;
    for (const std::string& line : lines_of_page(page)) {
        if (line.starts_with("## "))
            inside = line == "## " + title;
        else if (inside)
            section.push_back(line);
    }
    return section;
}

/// A paragraph that begins like `**5.1** (trace)`.
struct WrittenProblem {
    std::string number;
    std::string kind;
};

std::vector<WrittenProblem> problems_of(const std::string& chapter) {
    std::vector<WrittenProblem> problems;
    for (const std::string& line : section_of(chapter, "Written problems")) {
        const std::size_t end = line.find("** (");
        if (!line.starts_with("**") || end == std::string::npos) continue;
        const std::string rest = line.substr(end + 4);
        problems.push_back(
            {line.substr(2, end - 2), rest.substr(0, rest.find(')'))});
    }
    return problems;
}

/// The sum of the first column of the table of marks.
int total_marks(const Lines& key) {
    int total = 0;
    bool inside = false;
    for (const std::string& line : key) {
        inside = line == "| marks | for |" || (inside && !line.empty());
        int marks = 0;
        if (inside && std::istringstream(line.substr(1)) >> marks)
            total += marks;
    }
    return total;
}

} // namespace

TEST_CASE("every chapter has written problems of at least three kinds") {
    const std::set<std::string> known{"trace", "refute", "prove", "model"};
    for (const std::string& chapter : listed_chapters()) {
        INFO(chapter);
        const std::string prefix = std::to_string(std::stoi(chapter)) + ".";
        std::set<std::string> kinds;
        int count = 0;
        for (const WrittenProblem& problem : problems_of(chapter)) {
            CHECK(problem.number == prefix + std::to_string(++count));
            CHECK(known.contains(problem.kind));
            kinds.insert(problem.kind);
        }
        CHECK(kinds.size() >= 3);
    }
}

TEST_CASE(
    "where there are keys, each problem has ten marks and wrong answers") {
    if (!std::filesystem::exists(test::source_path("chapters/keys"))) return;
    for (const std::string& chapter : listed_chapters())
        for (const WrittenProblem& problem : problems_of(chapter)) {
            INFO(problem.number);
            const Lines key =
                section_of("keys/" + chapter, "Problem " + problem.number);
            CHECK(total_marks(key) == 10);
            CHECK(std::any_of(
                key.begin(), key.end(), [](const std::string& line) {
                    return line.starts_with("**Usual wrong answers.** ");
                }));
        }
}

TEST_CASE("only a key links to a key") {
    for (const std::string& page : lines_of_page("contents.txt")) {
        if (page.empty() || page.starts_with("keys/")) continue;
        INFO(page);
        const std::string text =
            cli::read_file(test::source_path("chapters/" + page));
        CHECK_FALSE(test::has(text, "](keys/"));
        CHECK_FALSE(test::has(text, "](../keys/"));
    }
}
