#include "firenet/text/write.hpp"
#include "support/support.hpp"

#include <doctest/doctest.h>

using namespace firenet;

TEST_CASE("the contest files answer the samples, square or not, with or "
          "without the final 0") {
    for (const auto& [program, most_cells] :
         {std::pair{"contest-naive-dfs", 36}, {"contest-matching", 250'000}}) {
        std::string input;
        std::string counts;
        for (const test::Sample& sample : test::samples()) {
            if (sample.board.size() > most_cells) continue;
            input += to_input(sample.board);
            counts += std::to_string(sample.count) + "\n";
        }
        CHECK(test::run_program({program}, input + "0\n").output == counts);
        CHECK(test::run_program({program}, input).output == counts);
    }
}

TEST_CASE("the contest files refuse a board that is cut short") {
    for (const char* program : {"contest-naive-dfs", "contest-matching"}) {
        CHECK(test::run_program({program}, "3\n...\n..\n").code == 2);
        CHECK(test::run_program({program}, "2 3\n..\n..\n..\n").code == 2);
        CHECK(test::run_program({program}, "2000000000 0\n").code == 2);
        CHECK(test::run_program({program}, "2000000000\n").code == 2);
    }
}
