// The runner's commands, in a scratch checkout of two exercises.
#include "common.hpp"

#include <chrono>
#include <future>
#include <thread>

using namespace firenet;
using namespace firenet::exercises;
using cli::Finished;
using cli::read_file;
using cli::write_file;

namespace {

/// An answer to naive-search whose body begins on line 5.
std::string answer(const std::string& body) {
    return "#include \"exercises/kit.hpp\"\n#include <iostream>\n"
           "\n"
           "Placement best_placement(const Board& board) {\n" +
           body + "\n}\n";
}

struct Practice {
    cli::ScratchFolder scratch;
    fs::path root = scratch.path() / "caf\xc3\xa9 course";
    fs::path file = root / "code/exercises/02/naive-search.cpp";
    std::string original;

    Practice() {
        for (const Exercise& exercise : checkout.exercises) {
            if (exercise.chapter != 2) continue;
            for (const std::string& path : {exercise.start(), exercise.check()})
                write_file(root / path, checkout.read(path));
            write_file(root / exercise.hints(), "One?\n\nTwo.\n\nThree.\n");
            write_file(root / exercise.file(), checkout.read(exercise.start()));
            write_file(root / exercise.solution(), "// secret\n");
        }
        original = read_file(file);
        for (const Part& part : parts)
            write_file(root / part.header(), "");
        write_file(root / "code/checks/list.txt",
                   "naive-search 2 20 02-naive-dfs.md best_placement\n"
                   "count-best 2 15 02-naive-dfs.md count_best_placements\n");
        write_file(root / "CMakeLists.txt", read_file(PRACTICE_PROJECT));
    }

    void configure(const std::string& linker_flags = "") const {
        const Finished run =
            cli::run({{CMAKE_PROGRAM, "-G", CMAKE_GENERATOR,
                       "-DCMAKE_EXE_LINKER_FLAGS=" + linker_flags, "-S", root,
                       "-B", root / "build"}});
        REQUIRE_MESSAGE(run.succeeded(), run.errors);
    }

    Finished course(std::vector<std::string> words) const {
        words.insert(words.begin() + 1, {"--checkout", root});
        words.insert(words.begin(), "course-exercises");
        return test::run_program(words);
    }

    Finished attempt(const std::string& source) const {
        write_file(file, source);
        Finished run = course({"exercise", "naive-search"});
        CHECK_MESSAGE(height_of(run.output) <= page_height, run.output);
        return run;
    }
};

} // namespace

TEST_CASE_FIXTURE(Practice, "a learner is told of each fault, and moves on" *
                                needs_solutions) {
    configure();
    const std::string right = solution_of("naive-search");
    Finished run = attempt(answer("return nonsense;"));
    CHECK(run.code == 1);
    CHECK(says(run, "does not compile"));
    CHECK(says(run, "  code/exercises/02/naive-search.cpp:5:"));
    CHECK(says(course({"exercise", "count-best"}), "You say 0"));

    run = attempt("#include \"exercises/kit.hpp\"\n");
    CHECK(says(run, "cannot find your best_placement()"));
    CHECK(says(attempt(right + "int main() {}"), "Remove your main()"));
    run = attempt("#include \"firenet/solve.hpp\"\n" +
                  answer("return firenet::solve(board).placement;"));
    CHECK(run.code == 1);
    CHECK(says(run, "which this exercise may not use"));
    write_file(root / checkout.named("naive-search").solution(), right);
    run = attempt("/**/ #include \"../../checks/naive-search/solution.cpp\"\n");
    CHECK(run.code == 1);
    CHECK(says(run, "uses checks/naive-search/solution.cpp, which this"));
    run = attempt(answer("for (int cell : Placement()) {}"));
    CHECK(says(run, "A Cell is one value"));
    run = attempt(
        answer("for (int i = 0; i < 99; ++i) { int a, b, c, d, e, f, g, h, j, "
               "k; std::cout << i << std::endl; }\nreturn {};"));
    CHECK(says(run, "\n98\n"));
    CHECK(says(run, "Watch    build/exercises/naive-search.html"));
    const fs::path page = root / "build/exercises/naive-search.html";
    CHECK(says(read_file(page), R"(i \u003c 99)"));
    attempt(answer("return nonsense;"));
    CHECK(!fs::exists(page));

    run =
        attempt(answer("std::cout << board.cell(board.size() - 1) << Left{7};\n"
                       "Placement spare(2);\nspare[board.size()] = {};\n"
                       "return open_cells(board);"));
    CHECK(says(run, "out of range"));
    CHECK(says(run, "Cell{0, 1}7"));
    CHECK(!says(run, "Cell{0, 0}"));
    if (cli::run({{"addr2line", "--version"}}).succeeded())
        CHECK(says(run, "naive-search.cpp:7\n    spare[board.size()] = {};"));

    // The right answer arrives with an old date, as from an archive.
    write_file(file, right);
    fs::last_write_time(file,
                        fs::last_write_time(file) - std::chrono::hours(1));
    run = course({"grade", "--json"});
    CHECK(run.code == 1);
    CHECK(run.output == R"([
  {"name": "naive-search", "chapter": 2, "file": "code/exercises/02/naive-search.cpp", "passed": true},
  {"name": "count-best", "chapter": 2, "file": "code/exercises/02/count-best.cpp", "passed": false}
]
)");
    CHECK(says(course({"list"}), "1 of 2 solved"));
    CHECK(course({"exercise"}).output.starts_with("count-best"));

    fs::remove(file);
    CHECK(says(course({"exercise", "naive-search"}), "file is missing"));
    CHECK(says(course({"exercise", "count-best"}), "You say 0"));
    CHECK(says(course({"list"}), "0 of 2 solved"));
}

TEST_CASE_FIXTURE(Practice, "a program that exits at once has not passed") {
    configure();
    const std::string boast =
        "int boast = (std::cout << \"Right on 1 case.\", std::exit(0), 0);";
    CHECK(attempt(answer("return {};") + boast).code == 1);
    const Finished alone = cli::run({{root / "build/exercises/naive-search"}});
    CHECK(alone.code == 1);
    CHECK(alone.output.starts_with("Your code ended the program with exit()"));
}

#ifdef __linux__
TEST_CASE_FIXTURE(Practice, "a program at a fixed address has its line too") {
    configure("-no-pie");
    Finished run = attempt(answer("Placement none;\nreturn {none.back()};"));
    CHECK(says(run, "asked an empty container"));
    CHECK(says(run, "naive-search.cpp:6\n"));
    run = attempt(answer("std::optional<Placement> none;\nreturn *none;"));
    CHECK(says(run, "std::optional that holds nothing"));
    CHECK(!says(run, "ssertion"));
}
#endif

TEST_CASE_FIXTURE(Practice, "watch checks again when the file is saved" *
                                needs_solutions) {
    write_file(root / "code/checks/list.txt",
               "naive-search 2 20 02-naive-dfs.md best_placement\n");
    configure();
    auto saving = std::async(std::launch::async, [&] {
        const fs::path built =
            root / "build/exercises/notes/naive-search.built";
        for (int wait = 0; wait < 6000 && !fs::exists(built); ++wait)
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        write_file(file, solution_of("naive-search"));
    });
    const Finished run = course({"watch"});
    saving.get();
    CHECK(run.succeeded());
    CHECK(says(run, "naive-search: not yet"));
    CHECK(says(run, "naive-search: solved"));
}

TEST_CASE_FIXTURE(Practice, "hints come one at a time") {
    CHECK(!says(course({"hint"}), "hint 2 of 3"));
    CHECK(says(course({"hint"}), "naive-search, hint 2 of 3"));
    CHECK(!says(course({"hint", "count-best"}), "hint 2 of 3"));
    course({"hint"});
    CHECK(says(course({"hint"}), "./course solution naive-search"));
    CHECK(says(course({"solution", "count-best"}), "// secret"));
}

TEST_CASE_FIXTURE(Practice, "reset keeps every version that it replaces") {
    for (const char* version : {"first", "second"}) {
        write_file(file, version);
        CHECK(course({"reset", "naive-search"}).succeeded());
        CHECK(read_file(file) == original);
    }
    CHECK(read_file(file.string() + ".saved-1") == "first");
    CHECK(read_file(file.string() + ".saved-2") == "second");
    fs::remove_all(file.parent_path());
    CHECK(course({"reset", "naive-search"}).succeeded());
    CHECK(read_file(file) == original);
}

TEST_CASE_FIXTURE(Practice, "a student copy holds no answer of any kind") {
    for (const char* path :
         {".git/objects/1", "build/notes", "answers.cpp", "tests/.a.cpp.swp",
          "code/solutions/wrong/a.txt", "code/checks/count-best/wrong.txt",
          "code/checks/count-best/other.txt",
          "code/checks/count-best/solution-2.cpp",
          "code/checks/unlisted/solution.cpp",
          "code/exercises/02/naive-search.cpp",
          "code/exercises/02/naive-search.cpp.saved-1", "chapters/a.md~",
          "chapters/keys/01.md"})
        write_file(root / path, "secret");
    write_file(root / "chapters/a.md", "A page");
    write_file(root / "chapters/contents.txt", "a.md\nkeys/01.md\n");
    write_file(root / "tests/.gitattributes", "* -text");
    fs::create_symlink(root / "answers.cpp", root / "chapters/link.md");
    write_file(root / "course", "#!/bin/sh\n");
    fs::permissions(root / "course", fs::perms::owner_all);
    const fs::path copy = scratch.path() / "for students";
    REQUIRE(course({"export", copy}).succeeded());

    for (const auto& entry : fs::recursive_directory_iterator(copy))
        if (entry.is_regular_file())
            CHECK_MESSAGE(read_file(entry).find("secret") == std::string::npos,
                          entry.path().string());
    CHECK(read_file(copy / "code/exercises/02/naive-search.cpp") == original);
    CHECK(read_file(copy / "chapters/a.md") == "A page");
    CHECK(read_file(copy / "chapters/contents.txt") == "a.md\n");
    CHECK(fs::exists(copy / "tests/.gitattributes"));
    CHECK(fs::exists(copy / "code/checks/count-best/check.cpp"));
    CHECK(fs::exists(copy / "code/exercises/part_two.hpp"));
    CHECK(fs::exists(copy / "code/exercises/part_three.hpp"));
    CHECK(cli::run({{copy / "course"}}).succeeded());
    root = copy;
    CHECK(says(course({"solution"}), "student copy"));
    CHECK(course({"grade", "--solutions"}).code == 2);
    CHECK(course({"hint"}).succeeded());
}

TEST_CASE_FIXTURE(Practice,
                  "a student copy keeps as many hints as it is told") {
    const auto hints_with = [&](const std::string& count) {
        const fs::path copy = scratch.path() / count;
        REQUIRE(course({"export", copy, "--hints", count}).succeeded());
        return read_file(copy / "code/checks/count-best/hints.txt");
    };
    CHECK(hints_with("9") == "One?\n\nTwo.\n\nThree.\n");
    CHECK(hints_with("2") == "One?\n\nTwo.\n");
    CHECK(hints_with("0").empty());
    CHECK(course({"export", scratch.path() / "x", "--hints", "-1"}).code == 2);
    root = scratch.path() / "0";
    CHECK(says(course({"hint"}), "no hints for naive-search"));
}

TEST_CASE_FIXTURE(Practice, "a student copy has no workflow but the tests") {
    for (const char* name : {"test.yml", "pages.yml", "deploy.yaml"})
        write_file(root / ".github/workflows" / name, name);
    const fs::path copy = scratch.path() / "copy";
    REQUIRE(course({"export", copy}).succeeded());
    std::string kept;
    for (const auto& each : fs::directory_iterator(copy / ".github/workflows"))
        kept += read_file(each);
    CHECK(kept == "test.yml");
}

TEST_CASE("the learner's own program answers as the whole one does") {
    for (std::vector<std::string> words : {std::vector<std::string>{"list"},
                                           {"reset"},
                                           {"hint", "a", "b"},
                                           {"exercise", "kuhn"},
                                           {"solution", "pits"},
                                           {"grade", "99"}}) {
        words.insert(words.begin(), "course-learner");
        const Finished small = test::run_program(words);
        words[0] = "course-exercises";
        const Finished whole = test::run_program(words);
        CHECK(small.code == whole.code);
        CHECK(small.output + small.errors == whole.output + whole.errors);
    }
    CHECK(test::run_program({"course-learner"}).code == 2);
}

TEST_CASE_FIXTURE(Practice, "export overwrites nothing") {
    const fs::path taken = scratch.path() / "taken";
    write_file(taken / "CMakeLists.txt", "mine");
    for (const fs::path& target : {taken, taken / "CMakeLists.txt", root,
                                   root / "code/copy", fs::path()})
        CHECK(course({"export", target}).code == 2);
    CHECK(read_file(taken / "CMakeLists.txt") == "mine");
    CHECK(!fs::exists(root / "code/copy"));
}

TEST_CASE_FIXTURE(Practice, "a bad name or a bad list is named as the cause") {
    const Finished run = course({"exercise", "kuhn"});
    CHECK(run.code == 2);
    CHECK(says(run, "no exercise called 'kuhn'"));
    CHECK(says(run, "count-best"));
    CHECK(says(course({"reset"}), "usage: reset NAME"));
    CHECK(course({"hint", "naive-search", "count-best"}).code == 2);
    CHECK(course({"table", "7"}).code == 2);
    CHECK(says(course({"grade", "7"}), "No exercise belongs to chapter '7'"));
    write_file(root / "code/checks/list.txt", "# A list\nshort 2\n");
    CHECK(says(course({"list"}), "list.txt:2:1: expected"));
}

TEST_CASE_FIXTURE(Practice, "the book's card comes from the original file") {
    write_file(file, "// Spoilt.\n");
    const Finished card = course({"card", "naive-search", "count-best"});
    CHECK(card.output.starts_with("> **Exercise: naive-search** (about 20"));
    CHECK(says(card, "in turn, place a blockhouse there"));
    CHECK(!says(card, "\n\n"));
    CHECK(says(course({"table", "2"}), "| 2 | `count-best` | 15 | Count the"));
    CHECK(says(course({"card", "2"}), "- **count-best** (about 15 minutes)"));
}
