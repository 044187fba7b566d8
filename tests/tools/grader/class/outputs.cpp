// What becomes of earlier files, when grading runs again or is interrupted.
#include "classroom.hpp"

#include <csignal>

using namespace firenet;
using namespace firenet::exercises;

namespace {

/// Two students who have been graded once. They need no compiler.
struct Graded : Classroom {
    fs::path out = sheet.parent_path();

    Graded() {
        hand_in({{"a/notes.txt", ""}, {"b/notes.txt", ""}});
        REQUIRE(grade({"pits"}).succeeded());
    }
};

} // namespace

TEST_CASE_FIXTURE(Graded, "grading again replaces its own files in silence") {
    const std::size_t files = files_in(out).size();
    hand_in(
        {{"a/pits-1.cpp", "x"}, {"a/pits-2.cpp", "y"}, {"c/notes.txt", ""}});
    CHECK(!says(grade({"pits"}), "kept"));
    CHECK(has_row("a,ambiguous,0"));
    CHECK(files_in(out).size() == files + 1);
}

TEST_CASE_FIXTURE(Graded, "what was edited or added by hand is kept") {
    const Files before = files_in(out);
    const std::string edited =
        replaced(before.at("grades.csv"), "a,missing,0", "a,passed,1");
    cli::write_file(sheet, edited);
    cli::write_file(out / "grades-summary.txt", "my summary");
    cli::write_file(reports / "a.txt", "my remarks");
    cli::write_file(reports / "mine/c.txt", "my report");
    const cli::Finished run = grade({"pits"});
    CHECK(says(run,
               "grades.csv is kept as " + (out / "grades.old-1.csv").string()));
    CHECK(says(run, "(2) are kept in " + reports.string() + ".old-1/"));
    Files expected = before;
    expected.insert({{"grades.old-1.csv", edited},
                     {"grades-summary.old-1.txt", "my summary"},
                     {"grades-reports.old-1", ""},
                     {"grades-reports.old-1/a.txt", "my remarks"},
                     {"grades-reports.old-1/mine", ""},
                     {"grades-reports.old-1/mine/c.txt", "my report"}});
    CHECK(files_in(out) == expected);

    const std::string saved = "\"Student\";\"total\";\"pits\";\nz;1;passed;\n";
    cli::write_file(sheet, saved);
    CHECK(grade({"pits"}).succeeded());
    expected["grades.old-2.csv"] = saved;
    CHECK(files_in(out) == expected);
}

TEST_CASE_FIXTURE(Graded, "an earlier column or row is kept, and no stale "
                          "report is handed back") {
    const Files first = files_in(reports);
    const std::string pits = cli::read_file(sheet);
    CHECK(says(grade({"bishops"}), "is kept as"));
    CHECK(cli::read_file(out / "grades.old-1.csv") == pits);
    CHECK(files_in(out / "grades-reports.old-1") == first);
    CHECK(!says(report_for("a"), "pits"));

    const std::string both = cli::read_file(sheet);
    const Files second = files_in(reports);
    fs::remove_all(folder / "b");
    CHECK(says(grade({"bishops"}), "is kept as"));
    CHECK(cli::read_file(out / "grades.old-2.csv") == both);
    CHECK(files_in(reports) == Files{{"a.txt", second.at("a.txt")}});
    CHECK(files_in(out / "grades-reports.old-2") ==
          Files{{"b.txt", second.at("b.txt")}});
}

TEST_CASE_FIXTURE(Classroom, "a sheet with no record beside it is kept") {
    hand_in("a/notes.txt", "");
    const std::string released = "student,pits,total\r\na,wrong,0\r\n";
    cli::write_file(sheet, released);
    cli::write_file(reports / "a pits.html", "a replay");
    REQUIRE(grade({"pits"}).succeeded());
    CHECK(cli::read_file(scratch.path() / "out/grades.old-1.csv") == released);
    CHECK(files_in(reports).size() == 1);
}

TEST_CASE_FIXTURE(Classroom, "what grading left in the class is no student") {
    hand_in("a/notes.txt", "");
    sheet = folder / "grades.csv";
    for (const char* exercise : {"pits", "bishops", "dominoes"})
        REQUIRE(grade({exercise}).succeeded());
    CHECK(cli::read_file(sheet) == "student,dominoes,total\r\na,missing,0\r\n");
}

TEST_CASE_FIXTURE(Graded,
                  "Ctrl-C leaves no scratch folder, and the old sheet") {
    const fs::path mark = scratch.path() / "running";
    const fs::path temporary = scratch.path() / "tmp";
    fs::create_directory(temporary);
    hand_in("a/count-best.cpp",
            "#include \"exercises/kit.hpp\"\n#include <cstdio>\n"
            "#include <unistd.h>\nint count_best_placements(const Board&) {\n"
            "auto* mark = std::fopen(R\"(" +
                mark.string() +
                ")\", \"w\");\n"
                "std::fprintf(mark, \"%s\", getcwd(nullptr, 0));\n"
                "std::fclose(mark); return pause(); }");
    const Files before = files_in(out);
    // A shell's background job ignores SIGINT, so the signal comes from there.
    const cli::Finished run =
        cli::run({{"sh", "-c",
                   R"((until [ -s "$1" ]; do sleep 0.1; done; kill -INT $$) &
             export TMPDIR="$2"; shift 2; exec "$@")",
                   "sh", mark, temporary,
                   fs::path(EXERCISE_FOLDER) / "../bin/course-exercises",
                   "grade", "--class", folder, "--csv", sheet, "count-best"}});
    CHECK(run.ending == cli::Ending::signalled);
    CHECK(run.code == SIGINT);
    CHECK(fs::is_empty(temporary));
    CHECK(files_in(out) == before);
    const fs::path bench = cli::read_file(mark);
    REQUIRE(contains(bench.string(), "/exercises/firenet-"));
    CHECK(!fs::exists(bench.parent_path()));
}
