// Whose work is whose, in each course site's export.
#include "classroom.hpp"
#include "tools/grader/class/submitters.hpp"

using namespace firenet;
using namespace firenet::exercises;

namespace {

/// A class of three on `pits`. Two share a name, and only one of them is right.
struct Layout {
    std::string site;
    Files files;
    std::string sheet;    ///< Without its heading.
    std::string report{}; ///< Some of what the first student is told.
};

std::vector<Layout> layouts(const std::string& right) {
    const std::string bad(2 << 20, ' '); // It fails without a compiler.
    const std::string week = "Week_3_";
    const std::string first = "_attempt_2026-10-01-12-00-00";
    const std::string second = "_attempt_2026-10-02-09-00-00";
    return {
        {"a repository each",
         {{"a/code/exercises/09/pits.cpp", right},
          {"a/code/firenet/reduction/pits.cpp", bad},
          {"b/pits.cpp", bad},
          {"c/notes.txt", ""},
          {"week_2026_10_01.zip", ""}},
         "a,passed,1\r\nb,does-not-compile,0\r\nc,missing,0\r\n",
         "from code/exercises/09/pits.cpp\n"},
        {"Moodle",
         {{"A B_101_assignsubmission_file_/work.zip",
           zipped({{"pits.cpp", right}})},
          {"A B_101_assignsubmission_onlinetext_/onlinetext.html", ""},
          {"A B_102_assignsubmission_file/pits.cpp", bad},
          {"C_103_assignsubmission_onlinetext/onlinetext.html", ""}},
         "A B_101_assignsubmission_file_,passed,1,A B\r\n"
         "A B_102_assignsubmission_file,does-not-compile,0,A B\r\n"
         "C_103_assignsubmission_onlinetext,missing,0,C\r\n",
         "from work.zip/pits.cpp\n"},
        {"Moodle without folders",
         {{"A B_101_assignsubmission_file_pits.cpp", right},
          {"A B_101_assignsubmission_onlinetext_onlinetext.html", ""},
          {"A B_102_assignsubmission_file_pits.cpp", bad},
          {"C_103_assignsubmission_onlinetext_onlinetext.html", ""}},
         "A B_101_assignsubmission_file,passed,1,A B\r\n"
         "A B_102_assignsubmission_file,does-not-compile,0,A B\r\n"
         "C_103_assignsubmission_onlinetext,missing,0,C\r\n",
         "from A B_101_assignsubmission_file_pits.cpp\n"},
        {"Canvas",
         {{"ba_101_999_pits.cpp", bad},
          {"ba_LATE_101_1000_pits-1.cpp", right},
          {"ba_101_1001_test_pits.cpp", bad},
          {"ba_102_500_pits.cpp", bad},
          {"c_103_text.html", ""}},
         "ba_101,passed,1,ba\r\nba_102,does-not-compile,0,ba\r\n"
         "c_103,missing,0,c\r\n",
         "from ba_LATE_101_1000_pits-1.cpp\n    and not from:\n"
         "      ba_101_999_pits.cpp\n"},
        {"Blackboard",
         {{week + "a_b" + first + "_pits.cpp", bad},
          {week + "a_b" + second + "_pits.cpp", right},
          {week + "a_b" + second + ".txt", "Name: A B (a_b)\r\nAssignment: 3"},
          {week + "b" + first + "_pits.cpp", bad},
          {week + "b" + first + ".txt", "Name: A B (b)\n"},
          {week + "c" + first + "_essay.pdf", ""}},
         "a_b,passed,1,A B\r\nb,does-not-compile,0,A B\r\nc,missing,0,\r\n",
         "a_b (A B): 1 of 1 passed"},
        {"Gradescope",
         {{"assignment_9_export/submission_111/pits.cpp", right},
          {"assignment_9_export/submission_112/pits.cpp", bad},
          {"assignment_9_export/submission_113/notes.txt", ""},
          {"assignment_9_export/submission_metadata.yml",
           "---\nsubmission_111:\n  :submitters:\n  - :name: A B\n"
           "submission_112:\n  :submitters:\n  - :name: A B\n"
           "submission_113:\n  :submitters:\n  - :name: C\n  - :name: =D, "
           "E\n"}},
         "submission_111,passed,1,A B\r\nsubmission_112,does-not-compile,0,A B"
         "\r\nsubmission_113,missing,0,C\r\n"
         "submission_113,missing,0,\"'=D, E\"\r\n",
         "submission_111 (A B): 1 of 1 passed"}};
}

/// The sheet's rows, if every file that can be compiled passes.
std::string rows_of(const fs::path& path) {
    Results results{{checkout.named("pits")}, {}};
    for (auto& [name, hand_in] : read_class(path)) {
        std::vector<Work> work = find_work(hand_in.uploads, results.exercises);
        if (work[0].source) work[0].attempt.verdict = Verdict::passed;
        results.students.push_back({name, work, hand_in.full_names});
    }
    const std::string sheet = sheet_of(results);
    return sheet.substr(sheet.find('\n') + 1);
}

} // namespace

TEST_CASE("a class is graded from the zip file of every layout" *
          needs_solutions) {
    for (const Layout& layout : layouts(solution_of("pits"))) {
        INFO(layout.site);
        Classroom room;
        room.folder = room.scratch.path() / "export.zip";
        cli::write_file(room.folder, zipped(layout.files));
        const cli::Finished run = room.grade({"pits"});
        REQUIRE_MESSAGE(run.succeeded(), run.errors);
        const std::string heading = layout.site == "a repository each"
                                        ? "student,pits,total\r\n"
                                        : "student,pits,total,name\r\n";
        CHECK(cli::read_file(room.sheet) == heading + layout.sheet);
        const std::string report =
            room.report_for(layout.sheet.substr(0, layout.sheet.find(',')));
        CHECK_MESSAGE(says(report, layout.report), report);
    }
}

TEST_CASE("a layout is the same unpacked, or zipped again on a Mac") {
    for (const Layout& layout : layouts("right")) {
        INFO(layout.site);
        const Classroom room;
        room.hand_in(layout.files);
        CHECK(rows_of(room.folder) == layout.sheet);
        Files wrapped{{"week/.DS_Store", ""}};
        for (const auto& [name, text] : layout.files) {
            const fs::path path = "week/" + name;
            const fs::path fork =
                path.parent_path() / ("._" + path.filename().string());
            wrapped.insert({{path, text}, {fork, ""}, {"__MACOSX" / fork, ""}});
        }
        cli::write_file(room.scratch.path() / "mac.zip", zipped(wrapped));
        CHECK(rows_of(room.scratch.path() / "mac.zip") == layout.sheet);
    }
}

TEST_CASE_FIXTURE(Classroom,
                  "a lone folder is a student, unless it is an export") {
    hand_in({{"a/one/pits.cpp", "x"}, {"a/two/pits.cpp", "x"}});
    CHECK(rows_of(folder) == "a,passed,1\r\n");
    hand_in("a/submission_metadata.yml", "one:\n  :submitters:\n  - :name: A");
    CHECK(rows_of(folder) == "one,passed,1,A\r\ntwo,passed,1,\r\n");
    CHECK(rows_of(folder / "a") == rows_of(folder));
}

TEST_CASE_FIXTURE(Classroom, "a zip file may stand for each student's folder") {
    hand_in({{"a.zip", zipped({{"pits.cpp", "x"}})}, {"b.ZIP", "broken"}});
    CHECK(rows_of(folder) == "a,passed,1\r\nb,missing,0\r\n");
}

TEST_CASE_FIXTURE(Classroom, "a zip file's names need not be ASCII") {
    hand_in("all.zip", zipped({{"Zo\xc3\xab/pits.cpp", "x"},
                               {"\xe6\x9d\x8e/pits.cpp", "x"},
                               {"J\x81rg\\\x9a"
                                "bung\\pits.cpp",
                                "x"}}));
    CHECK(rows_of(folder / "all.zip") ==
          "J\xc3\xbcrg,passed,1\r\nZo\xc3\xab,passed,1\r\n"
          "\xe6\x9d\x8e,passed,1\r\n");
}

TEST_CASE_FIXTURE(Classroom, "an export that is cut short is refused") {
    hand_in("all.zip", zipped({{"a/pits.cpp", "x"}}).substr(0, 99));
    folder /= "all.zip";
    const cli::Finished run = grade({});
    CHECK(run.code == 2);
    CHECK(says(run, "all.zip' is cut short, or is no zip file. Download it"));
}

TEST_CASE("Gradescope's names are read in each form that Ruby writes") {
    auto submitters = read_submitters(R"(---
submission_1:
  :created_at: 2026-10-01 12:00:00.000000000 Z
  :submitters:
  - :sid: '01'
    :name: O'Plain
    :email: one@example.com
  - :name: 'O''Single: #2'
  - :name: "Zo\u00EB \"Z\" \xE9\U0001F600"
  - :name: A name that is
      folded
    :sid:
  :results:
    tests:
    - name: pits
      output: |
        :submitters:
        - :name: Printed
  :history:
  - :submitters:
    - :name: Earlier
...
"submission_2":
    submitters:
        - name: Last # A remark.
)");
    CHECK(submitters.size() == 2);
    CHECK(submitters["submission_1"] ==
          std::vector<std::string>{"O'Plain", "O'Single: #2",
                                   "Zo\xc3\xab \"Z\" \xc3\xa9\xf0\x9f\x98\x80",
                                   "A name that is folded"});
    CHECK(submitters["submission_2"] == std::vector<std::string>{"Last"});
}
