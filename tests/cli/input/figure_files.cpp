#include "../programs.hpp"

using namespace firenet;
using namespace firenet::test;

namespace {

bool has_graphviz() {
    return cli::run({{"dot", "-V"}}).succeeded();
}

} // namespace

TEST_CASE("--svg without Graphviz says what to install, and --dot needs none") {
    const Desk desk;
    desk.check_fails("PATH=$0; firenet solve board --svg out", 2,
                     "Install Graphviz");
    CHECK(desk.sh("PATH=$0; firenet solve board --dot out").succeeded());
}

TEST_CASE("awkward names are safe for inputs, figures and pages") {
    const std::string option = has_graphviz() ? "svg" : "dot";
    for (const std::string name :
         {"two words é", "-Tpng", "it's \"so\"\\", "$(touch ran);`touch ran`",
          "[a,b]", "<b>&amp;<!--"}) {
        const Desk desk;
        INFO(name);
        std::filesystem::copy(desk / "board", desk / name);
        const cli::Finished solved = desk.sh(
            "firenet solve --json --" + option + "=\"$1.d\" -- \"$1\"", name);
        CHECK(has(solved.output, "\"count\":4"));
        CHECK(exists(desk / (name + ".d/board-1/board." + option)));
        CHECK(desk.sh("firenet explain --output=\"$1.html\" -- \"$1\"", name)
                  .succeeded());
        const std::string page = cli::read_file(desk / (name + ".html"));
        CHECK(!has(page, "\"so\""));
        CHECK(!has(page, "<b>&amp;"));
        CHECK(!exists(desk / "ran"));
    }
}

TEST_CASE("a file's name carries no control character to the terminal") {
    const std::string errors =
        Desk().sh("firenet solve \"$1\"", "\x1B[2J").errors;
    CHECK(has(errors, "[2J: cannot read"));
    CHECK(!has(errors, "\x1B"));
}

TEST_CASE("a new run removes the old figures and nothing else") {
    const Desk desk;
    REQUIRE(desk.sh("ch02-naive-dfs board board board --dot out").succeeded());
    const std::vector<std::string> theirs{"out/notes.dot", "out/board-1/a.svg",
                                          "out/board-2/mine.dot"};
    for (const std::string& name : theirs)
        desk.write(name, "graph {}\n");
    REQUIRE(desk.sh("cd out/board-1; cp tree.dot kept.dot; cp -R . ../../away;"
                    "ln -s ../away ../board-4")
                .succeeded());

    REQUIRE(desk.sh("firenet solve board --dot out").succeeded());
    CHECK(!exists(desk / "out/board-1/tree.dot"));
    CHECK(!exists(desk / "out/board-2/board.dot"));
    CHECK(!exists(desk / "out/board-3"));
    CHECK(exists(desk / "out/board-1/kept.dot"));
    CHECK(exists(desk / "away/tree.dot"));
    for (const std::string& name : theirs)
        CHECK(cli::read_file(desk / name) == "graph {}\n");
}

TEST_CASE("a figure replaces neither someone's file nor a link's target") {
    const Desk desk;
    desk.write("out/board-1/board.dot", "mine");
    desk.check_fails("firenet solve board --dot out", 2, "will not replace");
    CHECK(cli::read_file(desk / "out/board-1/board.dot") == "mine");
    desk.check_fails("ln -sf ../../target out/board-1/board.dot;"
                     "firenet solve board --dot out",
                     2, "will not replace");
    CHECK(!exists(desk / "target"));
}

TEST_CASE("a figure that could not be written does not block the next run") {
    const Desk desk;
    desk.check_fails("trap '' XFSZ; ulimit -f 0; firenet solve board --dot out",
                     2, "board.dot: cannot write");
    CHECK(desk.sh("firenet solve board --dot out").succeeded());
}
