// What holds for every question, for the two pages, and for the command.
#include "cli/system/files.hpp"
#include "problems/problem.hpp"
#include "seen_board.hpp"
#include "support/support.hpp"
#include "tools/book/browser.hpp"
#include "tools/book/strings.hpp"
#include "tools/exam/pages.hpp"

using namespace firenet;
using namespace firenet::sitting;
using problems::exam::Part;
using test::has;

namespace {

/// Each part's marks and room. They must not hint at an answer.
std::vector<Ints> form_of(const Question& question) {
    std::vector<Ints> form;
    for (const Part& part : question.parts) {
        const Grid& grid = part.table;
        form.push_back(
            {part.marks, part.lines, count_of(grid.head),
             static_cast<int>(grid.room > 0 ? grid.room : grid.rows.size())});
    }
    return form;
}

/// What follows DIR in the command that a key gives.
std::string command_in(const std::string& key) {
    const std::string html = book::between(key, "./course exam DIR", "</pre>");
    return book::replaced(book::replaced(html, "<span class=\"whole\">", ""),
                          "</span>", "");
}

/// The command in a scratch folder. Its browser prints a page as a copy of it.
struct ExamDesk {
    cli::ScratchFolder scratch;
    std::filesystem::path folder = scratch.path() / "exam";
    std::string browser = scratch.path() / "browser";

    ExamDesk() {
        cli::write_file(browser,
                        "#!/bin/sh\nfor page; do :; done\n"
                        "[ $# = 1 ] || cp \"$page\" \"${page%html}pdf\"\n");
        std::filesystem::permissions(browser,
                                     std::filesystem::perms::owner_all);
    }
    cli::Finished run(const std::string& arguments) const {
        cli::Command command{
            .words = {"env", "FIRENET_BROWSER=" + browser, FIRENET_EXAM},
            .folder = scratch.path()};
        for (const std::string& word : split(arguments, " "))
            command.words.push_back(word);
        return cli::run(command);
    }
    std::string read(const std::string& name) const {
        return cli::read_file(folder / name);
    }
    WordSet files() const {
        WordSet all;
        for (const auto& entry : std::filesystem::directory_iterator(folder))
            all.insert(entry.path().filename());
        all.erase(".exam-record");
        return all;
    }
};

} // namespace

TEST_CASE("every chapter and every task has a question, and each a checker") {
    std::string sources;
    for (const auto& entry : std::filesystem::directory_iterator(
             test::source_path("tests/tools/exam")))
        sources += cli::read_file(entry);
    const std::string manual =
        cli::read_file(test::source_path("chapters/reference/exams.md"));
    WordSet names;
    WordSet pages;
    for (const exam::Topic& topic : exam::choose_topics({})) {
        CAPTURE(topic.name);
        CHECK(names.insert(topic.name).second);
        CHECK(has(sources, "sittings(\"" + topic.name + "\")"));
        CHECK(has(manual, "| " + std::to_string(topic.chapter()) + " | `" +
                              topic.name + "` | " +
                              std::to_string(exam::marks_of(topic.set(0))) +
                              " |"));
        pages.insert(topic.page + ".md");
    }
    WordSet chapters;
    for (const auto& entry :
         std::filesystem::directory_iterator(test::source_path("chapters")))
        if (const std::string name = entry.path().filename();
            std::isdigit(name[0]) != 0)
            chapters.insert(name);
    CHECK(pages == chapters);
    for (const problems::Problem& problem : problems::table())
        for (const problems::Task& task : problem.tasks)
            CHECK(names.contains(task.name));
}

TEST_CASE("a topic always has the same form, with room, marks and a figure") {
    for (const exam::Topic& topic : exam::choose_topics({})) {
        CAPTURE(topic.name);
        for (const Question& question : sittings(topic.name)) {
            CHECK(form_of(question) == form_of(sittings(topic.name)[0]));
            for (const Part& part : question.parts) {
                CHECK(part.answer.empty() != part.table.rows.empty());
                CHECK((part.table.room == 0 ||
                       part.table.rows.size() <= part.table.room));
                CHECK((part.marks == 1 || !part.marking.empty()));
            }
            CHECK(std::any_of(
                question.working.begin(), question.working.end(),
                [](const Diagram& step) { return !step.panels.empty(); }));
        }
    }
}

TEST_CASE(
    "the paper depends on no answer and not on the seed, but the key does") {
    exam::Exam set = exam::set_exam(271828, exam::choose_topics({}), 1);
    const std::string paper = exam::paper_html(set);
    const std::string key = exam::key_html(set);
    CHECK(command_in(key).starts_with(
        " --seed 271828 --copies 1 greedy naive-dfs"));
    for (const std::string word : {"click", "tap", "button", "screen.", "pick ",
                                   "Pick ", "src=", "href=", "`"}) {
        CAPTURE(word);
        CHECK(!has(paper + key, word));
    }
    set.seed = 1;
    int parts = 0;
    for (Question& question : set.copies[0]) {
        question.working.clear();
        for (Part& part : question.parts) {
            ++parts;
            part.answer = part.marking = part.others = "<secret>";
            if (part.table.room > 0) part.table.rows.clear();
            for (Row& row : part.table.rows)
                for (std::size_t at = part.table.given; at < row.size(); ++at)
                    if (row[at] != problems::exam::wall_entry)
                        row[at] = "<secret>";
        }
    }
    CHECK(exam::paper_html(set) == paper);
    CHECK(has(exam::key_html(set), "&lt;secret&gt;"));
    CHECK(count_of(split(paper, "class=\"marks\"")) == parts + 1);
}

TEST_CASE("a question depends only on the seed, its name and its copy") {
    const auto first_fit = [](std::uint64_t seed, const Words& words,
                              int copies, int copy) {
        return to_json({exam::set_exam(seed, exam::choose_topics(words), copies)
                            .copies[copy][0]
                            .figure});
    };
    CHECK(first_fit(7, {"1"}, 2, 1) == first_fit(7, {"1-3"}, 3, 1));
    CHECK(first_fit(7, {"1"}, 1, 0) != first_fit(8, {"1"}, 1, 0));
    CHECK(first_fit(7, {"1"}, 1, 0) !=
          first_fit(7 + (1ULL << 32), {"1"}, 1, 0));
    // On every platform.
    const exam::Exam set =
        exam::set_exam(11, exam::choose_topics({"1", "dinic"}), 1);
    CHECK(SeenBoard(set.copies[0][0].figure[0]).tiles == "....XX....X..X.X");
    CHECK(numbers(set.copies[0][1].data[0].rows[0]) ==
          Ints{6, 4, 3, 5, 6, 2, 9, 2, 3, 4, 5});
}

TEST_CASE("the most copies all differ, even where the inputs are few") {
    const exam::Exam set =
        exam::set_exam(3, exam::choose_topics({"2", "17"}), exam::most_copies);
    for (const int number : {0, 1}) {
        WordSet boards;
        for (const auto& copy : set.copies)
            boards.insert(to_json({copy[number].figure}));
        CHECK(count_of(boards) == exam::most_copies);
    }
}

TEST_CASE("chapters are chosen by number, range, page or question") {
    Words names;
    for (const exam::Topic& topic :
         exam::choose_topics({"dinic", "06", "1-2", "2", "08-big-boards"}))
        names.push_back(topic.name);
    CHECK(names ==
          Words{"greedy", "naive-dfs", "cover", "push-relabel", "dinic"});
}

TEST_CASE(
    "the command writes four files, and the same again for the same seed") {
    const ExamDesk desk;
    REQUIRE(desk.run("exam --seed 5 --copies 2 5").succeeded());
    const std::string paper = desk.read("paper.html");
    const std::string key = desk.read("key.html");
    CHECK(has(paper, "Copy 2"));
    CHECK(desk.read("paper.pdf") == paper);
    CHECK(desk.read("key.pdf") == key);
    const cli::Finished again = desk.run("exam" + command_in(key));
    CHECK(again.succeeded());
    CHECK(again.errors == "");
    CHECK(desk.read("paper.html") == paper);
    CHECK(desk.read("key.html") == key);
    CHECK(desk.files() ==
          WordSet{"key.html", "key.pdf", "paper.html", "paper.pdf"});
}

TEST_CASE("earlier pages and an edited PDF are kept, and no stale PDF stays") {
    ExamDesk desk;
    REQUIRE(desk.run("exam --seed 5 1").succeeded());
    const std::string key = desk.read("key.html");
    cli::write_file(desk.folder / "paper.html", "my wording");
    cli::write_file(desk.folder / "key.pdf", "my notes");
    desk.browser = "no-such-browser";
    const cli::Finished finished = desk.run("exam --seed 6 1");
    CHECK(finished.succeeded());
    CHECK(has(finished.output, "No PDFs: they need a browser"));
    CHECK(has(finished.errors, "is kept as exam/paper.old-1.html"));
    CHECK(desk.files() == WordSet{"key.html", "key.old-1.html", "key.old-1.pdf",
                                  "paper.html", "paper.old-1.html"});
    CHECK(desk.read("paper.old-1.html") == "my wording");
    CHECK(desk.read("key.old-1.pdf") == "my notes");
    CHECK(desk.read("key.old-1.html") == key);
}

TEST_CASE("a browser that prints nothing is an error, and leaves the pages") {
    ExamDesk desk;
    desk.browser = "true";
    const cli::Finished finished = desk.run("exam --seed 5 1");
    CHECK(finished.code == 1);
    CHECK(has(finished.errors, "printed no PDF"));
    CHECK(desk.files() == WordSet{"key.html", "paper.html"});
}

TEST_CASE("a bad request names its fault, and writes nothing") {
    const ExamDesk desk;
    for (const auto& [arguments, status, message] :
         std::vector<std::tuple<std::string, int, std::string>>{
             {"exam 1", 2, "--seed N is missing"},
             {"exam --seed x", 2, "'x' is not a whole number"},
             {"--seed 1", 2, "Name a folder"},
             {"--seed 1 1-6", 2, "Name the folder before the chapters"},
             {"exam --seed 1 18", 2, "'18' is not a chapter from 1 to 17"},
             {"exam --seed 1 0", 2, "'0' is not a chapter"},
             {"exam --seed 1 5-99", 2, "'5-99' is not a chapter"},
             {"exam --seed 1 6-5", 2, "'6-5' is not a chapter"},
             {"exam --seed 1 kuhns", 2, "'kuhns' is not a chapter"},
             {"exam --seed 1 --copies 0", 2, "from 1 to 200"},
             {"exam --seed 1 --copies 201 1", 3, "from 1 to 200"},
             {"exam --seed 1 --copies 200 1-5", 3, "the limit is 1,000"},
             {"browser/exam --seed 1 1", 2, "cannot make the folder"}}) {
        const std::string typed = arguments;
        CAPTURE(typed);
        const cli::Finished finished = desk.run(typed);
        CHECK(finished.code == status);
        CHECK_MESSAGE(has(finished.errors, message), finished.errors);
        CHECK(!exists(desk.folder));
    }
}

TEST_CASE("the list has the chosen questions, with their marks") {
    CHECK(ExamDesk().run("--list 6 8").output ==
          "chapter  name            marks  question\n"
          "6        cover           8      Find a minimum vertex cover\n"
          "8        push-relabel    8      Run push-relabel\n");
}

TEST_CASE("in a real browser, each question fills one page") {
    const book::Browser browser = book::find_browser();
    if (browser.program.empty()) {
        MESSAGE("Skipped: no browser");
        return;
    }
    const cli::ScratchFolder scratch(
        std::filesystem::path(FIRENET_EXAM).parent_path().parent_path());
    const exam::Exam set = exam::set_exam(2, exam::choose_topics({}), 2);
    const std::string pdf = cli::read_file(book::print_page(
        browser.program, scratch.path(), exam::paper_html(set)));
    // A cover and the questions, made up to an even number, for each copy.
    CHECK(count_of(split(pdf, "/Type /Page\n")) - 1 ==
          2 * (count_of(set.topics) / 2 * 2 + 2));
}
