// Grading a class, with the real checks.
#include "class/classroom.hpp"

using namespace firenet;
using namespace firenet::exercises;

namespace {

const std::string kit = "#include \"exercises/kit.hpp\"\n";

/// An answer to count-best.
std::string counter(const std::string& body, const std::string& above = "") {
    return kit + "#include <cstdio>\n#include <cstdlib>\n" + above +
           "\nint count_best_placements(const Board& board) {\n" + body +
           "\n}\n";
}

std::string with_line_ends(const std::string& text, const std::string& end) {
    std::string saved;
    for (const std::string& line : lines_of(text))
        saved += line + end;
    return saved;
}

} // namespace

TEST_CASE_FIXTURE(Classroom,
                  "a class of 60 gets every verdict" * needs_solutions) {
    const std::vector<std::pair<std::string, std::string>> kinds{
        {"passed", solution_of("count-best")},
        {"wrong", counter("return 1;")},
        {"does-not-compile", counter("return board[0];")},
        {"timeout", counter("for (volatile int i = 0;;) i = 1;")},
        {"timeout", counter("for (;;) std::printf(\"%9999d\\n\\33[2J\", 1);")},
        {"crash", counter("return std::vector<int>()[board.size()];")},
        {"crash", counter(CAN_LIMIT_MEMORY
                              ? "return std::vector<char>(3'000'000'000)[0];"
                              : "throw std::bad_alloc();")},
        {"crash", counter("return count_best_placements(board);")},
        {"missing", ""},
        {"ambiguous", counter("return 1;")}};
    for (int number = 0; number < 60; ++number) {
        const std::string name = "s" + std::to_string(number);
        const auto& [verdict, source] = kinds[number % 10];
        hand_in(name + "/naive-search.cpp", solution_of("naive-search"));
        if (!source.empty()) hand_in(name + "/count-best.cpp", source);
        if (verdict == "ambiguous") hand_in(name + "/old/count-best.cpp", kit);
    }
    const auto before = contents();
    const cli::Finished run = grade({"2"});
    REQUIRE_MESSAGE(run.succeeded(), run.errors);
    CHECK((contents() == before));
    CHECK(says(run, "Different files to check: 9."));
    CHECK(cli::read_file(sheet).starts_with(
        "student,naive-search,count-best,total\r\n"));
    for (int number = 0; number < 60; ++number) {
        const std::string name = "s" + std::to_string(number);
        const std::string& verdict = kinds[number % 10].first;
        INFO(report_for(name));
        CHECK(has_row(name + ",passed," + verdict +
                      (verdict == "passed" ? ",2" : ",1")));
        CHECK(height_of(report_for(name)) <= page_height);
        CHECK(!contains(report_for(name), "\33"));
    }
    CHECK(says(report_for("s1"), "You say 1, but this board has 2"));
    CHECK(says(report_for("s2"), "A board has no [ ]"));
    CHECK(says(report_for("s6"), "more memory"));
    CHECK(says(report_for("s7"), "out of stack"));
    CHECK(says(report_for("s9"), "old/count-best.cpp"));
    const std::string summary =
        cli::read_file(scratch.path() / "out/grades-summary.txt");
    CHECK(
        says(summary, "count-best        6 of 60 passed\n    6    ambiguous"));
    CHECK(run.output.starts_with(summary));
}

TEST_CASE_FIXTURE(Classroom,
                  "a file is found however it was saved" * needs_solutions) {
    const std::string right = solution_of("flip-path");
    std::string wide = "\xff\xfe";
    for (const char letter : right)
        wide += {letter, '\0'};
    hand_in("=1+1/deep/er/Flip-Path.CPP", with_line_ends(right, "\r"));
    hand_in("Lee, \"Al\"/flip-path.cpp",
            "\xef\xbb\xbf" + with_line_ends(right, "\r\n"));
    hand_in("Lee, \"Al\"/copy/flip-path.cpp", right);
    hand_in("Lee, \"Al\"/code/exercises/kit.hpp",
            "#error not theirs to change");
    hand_in("Zo\xc3\xab/flip-path.cpp", wide);
    hand_in("near/flip_path.docx", right);
    hand_in("near/work.ZIP", "");
    hand_in("near/Makefile", "");
    fs::create_symlink(folder / "near/flip_path.docx",
                       folder / "near/flip-path.cpp");
    hand_in("__MACOSX/near/flip-path.cpp", "");
    hand_in("stray.cpp", "");
    const cli::Finished run = grade({"flip-path"});
    CHECK(cli::read_file(sheet) ==
          "\xef\xbb\xbfstudent,flip-path,total\r\n"
          "'=1+1,passed,1\r\n\"Lee, \"\"Al\"\"\",passed,1\r\n"
          "Zo\xc3\xab,passed,1\r\nnear,missing,0\r\n");
    CHECK(says(run, "Different files to check: 1."));
    CHECK(says(run, "no student's folder: stray.cpp"));
    CHECK(
        says(report_for("near"), "\n\n  flip-path.cpp\n  flip_path.docx\n\n"));
    CHECK(says(report_for("near"), "work.ZIP is cut short, or is no zip file"));
}

TEST_CASE_FIXTURE(Classroom, "a verdict cannot be borrowed") {
    const std::string kuhn = "Matching kuhn_matching(const BipartiteGraph& g) ";
    const std::vector<std::array<std::string, 3>> loans{
        {"kuhn-search", "maximum_matching",
         kuhn + "{ return maximum_matching(g); }"},
        {"kuhn-search", "Kuhn",
         "#include \"firenet/graph/kuhn.hpp\"\n" + kuhn +
             "{ return firenet::kuhn(g); }"},
        {"build-cover", "minimum_cover",
         "VertexCover build_cover(const BipartiteGraph& g, const Matching& m) "
         "{ return minimum_cover(g, m); }"},
        {"check-placement", "is_legal",
         "bool obeys_rules(const Board& b, const Placement& p) { return "
         "is_legal(b, p); }"},
        {"naive-search", "best_of",
         "namespace firenet::check { Placement best_of(const Board&); }\n"
         "Placement best_placement(const Board& b) { return "
         "firenet::check::best_of(b); }"},
        {"label-segments", "Segments",
         "Labels label_segments(const Board& b) { firenet::Segments all(b); "
         "return {}; }"},
        {"push-flow", "maximum_flow",
         "std::vector<Amount> push_flow(const Network& n) { return "
         "maximum_flow(n).along; }"},
        {"pits", "checks/pits/start.txt",
         "#include \"checks/pits/start.txt\""}};
    for (const auto& [exercise, loan, source] : loans)
        hand_in(fs::path(loan).stem() / (exercise + ".cpp"), kit + source);
    REQUIRE(grade({}).succeeded());
    for (const auto& [exercise, loan, source] : loans) {
        const std::string report = report_for(fs::path(loan).stem());
        INFO(report);
        CHECK(says(report, exercise + ": does-not-compile"));
        CHECK(says(report.substr(report.find("Your file uses")), loan));
    }
}

TEST_CASE_FIXTURE(Classroom, "a verdict cannot be printed, or had by leaving") {
    const std::string boast =
        "#include <unistd.h>\nint boast() { for (int to = 1; to < 9; ++to) "
        "dprintf(to, \"Right on 1 case.\\n passed \\n1-1 passed \\n\"); ";
    hand_in("exit/count-best.cpp",
            counter("return 0;", boast + "exit(0); } int early = boast();"));
    hand_in("_exit/count-best.cpp",
            counter("return boast();", boast + "_exit(0); }"));
    hand_in("print/count-best.cpp",
            counter("return boast();", boast + "return 0; }"));
    REQUIRE(grade({"count-best"}).succeeded());
    CHECK(has_row("exit,crash,0"));
    CHECK(has_row("_exit,crash,0"));
    CHECK(has_row("print,wrong,0"));
}

TEST_CASE_FIXTURE(Classroom,
                  "the kit's basics stay in reach" * needs_solutions) {
    hand_in("a/count-best.cpp",
            "#include \"../kit.hpp\"\n#include \"firenet/board/board.hpp\"\n" +
                solution_of("count-best") +
                "namespace exercise { bool mine(const Board& board) { return "
                "Segments(board).rows().size() && is_legal(board, "
                "open_cells(board)); } }");
    hand_in("a/pits.cpp", solution_of("pits"));
    REQUIRE(grade({"pits", "count-best"}).succeeded());
    CHECK_MESSAGE(has_row("a,passed,passed,2"), report_for("a"));
}

TEST_CASE_FIXTURE(Classroom, "a part's names are free in earlier parts" *
                                 needs_solutions) {
    hand_in("a/pits.cpp",
            solution_of("pits") +
                "struct Graph {}; struct Network {}; "
                "using Amount = char; using Flow = Amount; "
                "Graph push_flow(Network, Flow);"
                "Graph Arc, Prices; Graph* all[]{&Arc, &Prices};");
    hand_in("a/shift-rota.cpp",
            "#include \"../part_two.hpp\"\n" + solution_of("shift-rota") +
                "struct SupplyNetwork {}; SupplyNetwork min_cost_flow, "
                "cheaper_flow; "
                "SupplyNetwork* all[]{&min_cost_flow, &cheaper_flow};");
    REQUIRE(grade({"13", "pits"}).succeeded());
    CHECK(cli::read_file(sheet).starts_with(
        "student,pits,push-flow,blocking-flow,shift-rota,limited-segments,"
        "total"));
    CHECK_MESSAGE(has_row("a,passed,missing,missing,passed,missing,2"),
                  report_for("a"));
}

TEST_CASE_FIXTURE(Classroom,
                  "the seed changes the random cases" * needs_solutions) {
    std::string source = solution_of("label-segments");
    source.insert(source.find("    int rows"),
                  "if (board.size() > 16) return {};");
    hand_in("a/label-segments.cpp", source);
    const auto board_with = [&](const std::string& seed) {
        REQUIRE(grade({"label-segments", "--seed", seed}).succeeded());
        CHECK(says(report_for("a"), "--seed " + seed));
        return report_for("a").substr(report_for("a").find("the board\n"));
    };
    const std::string first = board_with("7");
    CHECK(board_with("8") != first);
    CHECK(board_with("7") == first);
}

TEST_CASE_FIXTURE(Classroom, "grading refuses at once what would cost a file") {
    CHECK(says(grade({}), "is not a folder"));
    hand_in("pits.cpp", kit);
    CHECK(says(grade({}), "has no folders in it"));
    hand_in("a/pits.cpp", kit);
    CHECK(says(grade({"pit"}), "no exercise called 'pit'"));
    CHECK(grade({"--json"}).code == 2);
    for (const char* mine : {"marks", "student,pits,total,my notes\r\n"}) {
        cli::write_file(sheet, mine);
        CHECK(says(grade({}), "Name another file"));
        CHECK(cli::read_file(sheet) == mine);
    }
    sheet = scratch.path() / "next.csv";
    cli::write_file(scratch.path() / "next-reports", "mine");
    CHECK(says(grade({}), "next-reports' is in the way"));
    sheet = folder / "a/grades.csv";
    CHECK(says(grade({}), "is in a student's folder"));
    sheet = scratch.path() / "week.csv";
    fs::rename(folder, scratch.path() / "week-reports");
    folder = scratch.path() / "week-reports";
    CHECK(says(grade({}), "holds the class"));
}

TEST_CASE("the instructors' plans set every exercise") {
    const std::string page = checkout.read("chapters/reference/instructors.md");
    std::string rows;
    for (const std::string& line : lines_of(page))
        if (line.starts_with("| ")) rows += line;
    for (const Exercise& exercise : checkout.exercises)
        CHECK_MESSAGE(contains(rows, "`" + exercise.name + "`"), exercise.name);
}
