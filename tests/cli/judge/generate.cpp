#include "firenet/board/generators.hpp"
#include "firenet/text/write.hpp"
#include "support/support.hpp"

#include <doctest/doctest.h>

#include <sstream>

using namespace firenet;

namespace {

cli::Finished generate(const std::string& arguments) {
    std::vector<std::string> words{"firenet", "generate"};
    std::istringstream stream(arguments);
    for (std::string word; stream >> word;)
        words.push_back(word);
    return test::run_program(words);
}

} // namespace

TEST_CASE("generate writes each family in the contest's format") {
    CHECK(generate("open --rows 1 --columns 2").output == "1 2\n..\n0\n");
    CHECK(generate("triangle --size 3").output == "3\n...\n..X\n.XX\n0\n");
    CHECK(generate("stairs --size 3").output == "3\n..X\n.X.\nX..\n0\n");
    CHECK(generate("rooms --size 40 --seed 5").output ==
          to_input(rooms_board(40, 40, 5)) + "0\n");
    CHECK(generate("ladder --size 11").output ==
          to_input(ladder_board(11)) + "0\n");
    CHECK(generate("snake --rows 7 --columns 9").output ==
          to_input(snake_board(7, 9)) + "0\n");
}

TEST_CASE("each generated board takes the next seed") {
    CHECK(generate("random --size 6 --walls 0.3 --pits 0.1 --seed 7 --count 2")
              .output == to_input(random_board(6, 6, {0.3, 0.1}, 7)) +
                             to_input(random_board(6, 6, {0.3, 0.1}, 8)) +
                             "0\n");
}

TEST_CASE("an orientation keeps the rows and columns that were asked for") {
    CHECK(generate("triangle --size 2 --orientation 3").output ==
          "2\nX.\n..\n0\n");
    CHECK(generate("stairs --rows 1 --columns 3 --orientation 4").output ==
          "1 3\n..X\n0\n");
}

TEST_CASE("generate refuses what it cannot honour") {
    for (const std::string arguments :
         {"", "maze --size 3", "open", "open --rows 2", "open --size 0",
          "open --size 2 --rows 2", "open --size 2 --walls 0.5",
          "random --size 2 --walls 30", "random --size 2 --pits 0.9",
          "ladder --rows 5 --columns 6", "open --size 2 --orientation 8"}) {
        const cli::Finished finished = generate(arguments);
        INFO(arguments);
        CHECK(finished.code == 2);
        CHECK(finished.output.empty());
        CHECK(finished.errors.starts_with("firenet generate: "));
    }
    CHECK(generate("open --size 10001").code == 3);
    CHECK(generate("open --size 4294967296").code == 3);
}
