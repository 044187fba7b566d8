#include "firenet/board/generators.hpp"
#include "firenet/text/write.hpp"
#include "firenet/tuned/tuned.hpp"
#include "support/support.hpp"

#include <doctest/doctest.h>

#include <cstdlib>

#include <fcntl.h>
#include <unistd.h>

using namespace firenet;

namespace {

/// What `firenet solve` should print, proved by its certificate.
std::string proved_answer(const Board& board) {
    const TunedResult result = solve_tuned(board, {.cover = true});
    REQUIRE(check_certificate(board, result.placement, result.cover) ==
            Verdict::proved);
    return std::to_string(result.placement.size()) + "\n";
}

/// Runs `firenet solve` after a shell command that sets its surroundings.
cli::Finished solve_after(const std::string& setup, const std::string& input,
                          const std::string& options = "--threads 1") {
    return cli::run({{"sh", "-c", setup + " && exec \"$0\" solve " + options,
                      BIN_FOLDER "/firenet"},
                     input});
}

std::string memory_limit(std::int64_t bytes) {
    return "ulimit -d " + std::to_string(bytes / 1024);
}

Board checkerboard(int side) {
    Board board(side, side);
    for (int index = 1; index < board.size(); index += 2)
        board.set(board.cell(index), Tile::wall);
    return board;
}

} // namespace

TEST_CASE("firenet solve needs at most 32 bytes a cell, cover included") {
    constexpr int side = 1001;
    constexpr int cells = side * side;
    for (const Board& board :
         {checkerboard(side), Board(1, cells), Board(cells, 1),
          random_board(cells, 1, {0.3, 0}, 1), snake_board(side, side),
          random_board(side, side, {0.1, 0}, 1)}) {
        CAPTURE(board.rows());
        const std::string input = to_input(board);
        const auto run =
            solve_after(memory_limit(32 * cells), input, "--threads 1 --cover");
        CHECK(run.output == proved_answer(board));
    }
}

TEST_CASE("too little memory ends firenet solve with status 3") {
    const auto run =
        solve_after(memory_limit(6'000'000), to_input(checkerboard(1001)));
    CHECK(run.ending == cli::Ending::exited);
    CHECK(run.code == 3);
}

TEST_CASE("a million small boards pass through less memory than they fill") {
    std::string input;
    std::string expected;
    for (int board = 0; board < 500'000; ++board) {
        input += "3\n...\n.X.\n...\n2\n..\n.X\n";
        expected += "4\n2\n";
    }
    const auto run = solve_after(memory_limit(2'000'000), input + "0\n", "");
    CHECK(run.errors.empty());
    CHECK((run.output == expected));
}

TEST_CASE("ladder and snake fit a small stack in every orientation") {
    std::string input;
    std::string expected;
    for (const Board& shape : {ladder_board(400), snake_board(400, 400)}) {
        for (int turn = 0; turn < orientations; ++turn) {
            input += to_input(oriented(shape, turn));
            expected += proved_answer(oriented(shape, turn));
        }
    }
    for (const char* options : {"--threads 2", "--algorithm hopcroft-karp"})
        CHECK(solve_after("ulimit -s 192", input, options).output == expected);
}

TEST_CASE("the answer comes even when no thread can be started") {
    // Each thread would ask for a stack larger than all the memory allowed.
    const Board board = random_board(600, 600, {0.2, 0}, 1);
    const auto run =
        solve_after("ulimit -s 1000000 && " + memory_limit(100'000'000),
                    to_input(board), "--threads 4");
    CHECK(run.output == proved_answer(board));
}

TEST_CASE("a big board shows progress on a terminal, and never in a pipe") {
    const std::string input = to_input(Board(2000, 2000));
    const auto piped = solve_after("true", input);
    CHECK(piped.output == "2000\n");
    CHECK(piped.errors.empty());

    const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    REQUIRE((grantpt(terminal) == 0 && unlockpt(terminal) == 0));
    const std::string name = ptsname(terminal);
    CHECK(solve_after("exec 2>" + name, input).output == "2000\n");
    std::string shown(1024, '\0');
    CHECK(read(terminal, shown.data(), shown.size()) > 0);
    CHECK(test::has(shown, "segments: 0%"));
    close(terminal);
}
