#include "../cli/programs.hpp"
#include "firenet/board/certificate.hpp"
#include "firenet/board/generators.hpp"
#include "firenet/text/write.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

using namespace firenet;
using Json = nlohmann::json;
using test::chapter_can;
using test::chapters;
using test::has;
using test::run_program;

static Cell cell_of(const Json& pair) {
    return {pair.at(0).get<int>() - 1, pair.at(1).get<int>() - 1};
}

static Placement cells_of(const Json& pairs) {
    Placement cells;
    for (const Json& pair : pairs)
        cells.push_back(cell_of(pair));
    return cells;
}

static Cover cover_of(const Json& strips) {
    Cover cover;
    for (const Json& strip : strips)
        cover.push_back({cell_of(strip.at("from")), cell_of(strip.at("to"))});
    return cover;
}

TEST_CASE("every chapter answers the sample boards with a legal placement") {
    for (const std::string& program : chapters()) {
        for (const test::Sample& sample : test::samples()) {
            INFO(program, " on ", sample.name);
            const Board& board = sample.board;
            const auto run = run_program(
                {program, "--json", "--max-steps", "200000"}, to_input(board));
            if (run.code == 3 && board.size() > 25 &&
                chapter_can(program, detail::limited))
                continue;
            REQUIRE(run.succeeded());
            const Json answer = Json::parse(run.output);
            const Placement placement = cells_of(answer.at("placement"));
            CHECK(answer.at("rows") == board.rows());
            CHECK(answer.at("columns") == board.columns());
            CHECK(answer.at("count") == placement.size());
            CHECK(answer.at("work").at("steps").is_number());
            CHECK(is_legal(board, placement));
            if (chapter_can(program, detail::exact))
                CHECK(std::ssize(placement) == sample.count);
            if (program == "ch06-certificate")
                CHECK(check_certificate(board, placement,
                                        cover_of(answer.at("cover"))) ==
                      Verdict::proved);
        }
    }
}

TEST_CASE("every chapter prints bare counts, and draws its own placement") {
    for (const std::string& program : chapters()) {
        INFO(program);
        const bool exact = chapter_can(program, detail::exact);
        const cli::ScratchFolder scratch;
        const auto run = run_program({program, "--dot", scratch.path()},
                                     "1\nX\n2\n..\n.X\n");
        CHECK(run.output == (exact ? "0\n2\n" : "0\n1\n"));
        CHECK(run.errors.empty());
        const std::string graph =
            cli::read_file(scratch.path() / "board-2/segment-graph.dot");
        CHECK(has(graph, "R1 -- C1 [tailport=e headport=w penwidth=4") ==
              !exact);
        CHECK(
            has(cli::read_file(scratch.path() / "board-1/board.dot"), "graph"));
    }
}

TEST_CASE("figures past a readable size are capped, with a message") {
    for (const int side : {5, 13, 41}) {
        const cli::ScratchFolder scratch;
        const auto run =
            run_program({side == 5 ? "ch02-naive-dfs" : "ch05-augmenting-paths",
                         "--dot", scratch.path()},
                        to_input(Board(side, side)));
        CHECK(run.output == std::to_string(side) + "\n");
        CHECK(has(run.errors, "capped"));
        CHECK_FALSE(
            std::filesystem::exists(scratch.path() / "board-1/step-101.dot"));
    }
}

TEST_CASE(
    "a slow method stops with status 3 and names a chapter that can go on") {
    const auto small = run_program({"ch02-naive-dfs", "--max-steps", "1000"},
                                   "1\n.\n" + to_input(Board(9, 9)));
    CHECK(small.code == 3);
    CHECK(small.output == "1\n");
    CHECK(small.errors.starts_with("<stdin>:3:1: "));
    CHECK(has(small.errors, "ch05-augmenting-paths"));
    const auto large =
        run_program({"ch02-naive-dfs"}, to_input(Board(300, 300)));
    CHECK(large.code == 3);
    CHECK(has(large.errors, "ch07-hopcroft-karp"));
}

TEST_CASE("bad usage gets status 2 and its cause") {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"ch01-greedy", "--rule", "kuhn"}, "first-fit"},
        {{"ch02-naive-dfs", "--max-steps", "-1"}, "whole number"},
        {{"ch02-naive-dfs", "--show", "--json"}, "together"},
        {{"ch03-pruned-dfs", "--rules", "bound,magic"}, "magic"},
        {{"ch08-big-boards", "--threads", "0"}, "1 to 256"},
        {{"firenet", "solve", "--algorithm", "first-fit", "--cover"}, "greedy"},
        {{"firenet", "solve", "--frobnicate"}, "--frobnicate"},
        {{"firenet"}, "solve"}};
    for (const auto& [words, cause] : cases) {
        const auto run = run_program(words, "1\n.\n");
        CHECK(run.code == 2);
        CHECK(run.output.empty());
        CHECK(has(run.errors, cause));
    }
}

TEST_CASE("solve adds the cover and the forced cells when asked") {
    const auto run = run_program({"firenet", "solve", "--json", "--cover",
                                  "--forced", "tests/boards/forced.in"});
    const Json answer = Json::parse(run.output);
    CHECK(answer.at("forced") == Json::parse("[[3, 3]]"));
    CHECK(answer.at("cover").size() == 4);
}

TEST_CASE("a placement that is printed in many pieces is still one array") {
    const Board board = stairs_board(300, 300);
    const auto run =
        run_program({"firenet", "solve", "--json", "--cover"}, to_input(board));
    const Json answer = Json::parse(run.output);
    CHECK(check_certificate(board, cells_of(answer.at("placement")),
                            cover_of(answer.at("cover"))) == Verdict::proved);
}

TEST_CASE("--show has no colour in a pipe") {
    CHECK(run_program({"firenet", "solve", "--show"}, "2\n..\n.X\n").output ==
          "2\n.B\nBX\n\n");
}

TEST_CASE("check says illegal, not best or best") {
    const auto check = [](const std::string& input) {
        return run_program({"firenet", "check"}, input);
    };
    CHECK(check("2\nBB\n.X\n").output ==
          "Illegal: (1, 1) and (1, 2) see each other.\n");
    CHECK(check("2\nBB\n.X\n").code == 1);
    CHECK(has(check("2\nB.\n.X\n").output, "slide (1, 1) to (1, 2)"));
    CHECK(check("2\nB.\n.X\n").code == 1);
    CHECK(check("2\n.B\nBX\n").succeeded());
}

TEST_CASE("a long run of forced moves holds one survey at a time" *
          doctest::skip(!CAN_LIMIT_MEMORY)) {
    const auto run = cli::run({{"sh", "-c", R"(ulimit -v 60000; exec "$0")",
                                BIN_FOLDER "/ch03-pruned-dfs"},
                               to_input(stairs_board(1, 9000))});
    CHECK(run.output == "3000\n");
}
