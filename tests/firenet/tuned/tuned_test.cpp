#include "firenet/board/generators.hpp"
#include "firenet/solve.hpp"
#include "firenet/tuned/parallel.hpp"
#include "firenet/tuned/tuned.hpp"
#include "support/support.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>
#include <thread>

using namespace firenet;

namespace {

/// Solves, and checks the answer by its certificate.
TunedResult proved(const Board& board, int threads = 1) {
    TunedResult result = solve_tuned(board, {threads, true});
    CHECK(check_certificate(board, result.placement, result.cover) ==
          Verdict::proved);
    CHECK(std::is_sorted(result.placement.begin(), result.placement.end()));
    return result;
}

/// Large enough for four bands.
constexpr int side = 520;

} // namespace

TEST_CASE("the tuned solver gets every sample right") {
    for (const test::Sample& sample : test::samples()) {
        CAPTURE(sample.name);
        CHECK(std::ssize(proved(sample.board).placement) == sample.count);
    }
}

TEST_CASE("the tuned solver is proved best on every 3x4 board") {
    for (std::uint64_t walls = 0; walls < 1U << 12; ++walls)
        proved(numbered_board(3, 4, walls));
}

TEST_CASE("a board with no open cell gets no blockhouse") {
    for (const Board& board :
         {Board(), Board(0, 7), Board(7, 0), Board(3, 70, Tile::wall),
          Board(3, 70, Tile::pit)})
        CHECK(proved(board, 4).placement.empty());
}

TEST_CASE("the tuned cover is made of whole segments") {
    for (const Board& board : test::seeded_boards(300, 24)) {
        const Segments segments(board);
        for (const Strip strip : proved(board).cover) {
            const Crossing crossing = segments.at(strip.from);
            CHECK((strip == segments.rows()[crossing.row] ||
                   strip == segments.columns()[crossing.column]));
        }
    }
}

TEST_CASE("there is no cover unless it is asked for") {
    CHECK(solve_tuned(Board(3, 3)).cover.empty());
}

TEST_CASE("large boards are proved best on one thread and on several") {
    constexpr int cells = side * side;
    const Board boards[] = {
        random_board(side, side, {0.02, 0}, 1),
        random_board(side, side, {0.1, 0}, 2),
        random_board(side, side, {0.2, 0.2}, 3),
        random_board(side, side, {0.5, 0}, 4),
        random_board(1, cells, {0.3, 0.1}, 5),
        random_board(cells, 1, {0.3, 0.1}, 6),
        random_board(3, cells / 3, {0.1, 0}, 7),
        Board(side, side),
        triangle_board(side, side),
        stairs_board(side, side),
        rooms_board(side, side, 8),
    };
    for (const Board& board : boards)
        for (const int threads : {1, 4})
            proved(board, threads);
}

TEST_CASE("the number of threads changes nothing in the answer") {
    for (const Board& board :
         {random_board(side, side, {0.15, 0}, 9),
          random_board(400, 400, {0.2, 0}, 1), yard_board(900, 350, 1)}) {
        const TunedResult first = proved(board, 1);
        for (const int threads : {2, 3, 16}) {
            const TunedResult again = solve_tuned(board, {threads, true});
            CHECK((again.placement == first.placement));
            CHECK((again.cover == first.cover));
            CHECK(again.steps == first.steps);
        }
    }
}

TEST_CASE("any number of threads is accepted") {
    const Board board = random_board(side, side, {0.3, 0}, 10);
    for (const int threads : {-1, 0, 1'000'000})
        proved(board, threads);
}

TEST_CASE("progress is told on the calling thread, and never falls back") {
    std::string last_stage;
    double last_fraction = 0;
    const auto progress = [&, caller = std::this_thread::get_id()](
                              std::string_view stage, double fraction) {
        CHECK(std::this_thread::get_id() == caller);
        CHECK(fraction >= (stage == last_stage ? last_fraction : 0));
        CHECK(fraction <= 1);
        last_stage = stage;
        last_fraction = fraction;
    };
    solve_tuned(random_board(side, side, {0.05, 0}, 11), {4, true, progress});
    CHECK(last_fraction == 1);
}

TEST_CASE("parallel jobs each get a thread, and the first gets the caller's") {
    std::vector<std::thread::id> ran_on(2);
    tuned::in_parallel(
        2, [&](int job) { ran_on[job] = std::this_thread::get_id(); });
    CHECK(ran_on[0] == std::this_thread::get_id());
    CHECK(ran_on[1] != ran_on[0]);
    CHECK(ran_on[1] != std::thread::id{});
}

TEST_CASE("ladder and snake take a few steps a cell in every orientation") {
    for (const Board& shape : {ladder_board(400), snake_board(400, 400)}) {
        for (int turn = 0; turn < orientations; ++turn) {
            CAPTURE(turn);
            const Board board = oriented(shape, turn);
            const auto edges = std::ssize(open_cells(board));
            const TunedResult tuned = proved(board, 2);
            CHECK(tuned.steps < 20 * edges);
            const Solution layered = solve(board, {Method::hopcroft_karp});
            CHECK(layered.placement.size() == tuned.placement.size());
            CHECK(layered.steps < 20 * edges);
        }
    }
}

TEST_CASE("ten times the cells take under twenty times the steps") {
    for (const double walls : {0.1, 0.3, 0.5}) {
        const auto steps = [&](int size) {
            return solve_tuned(random_board(size, size, {walls, 0}, 1)).steps;
        };
        CHECK(steps(1000) < 20 * steps(316));
    }
}

TEST_CASE("the shapes that slow push-relabel take a few steps a cell") {
    const std::pair<Board, int> shapes[] = {{organ_board(640, 250), 3},
                                            {yard_board(640, 250, 1), 7},
                                            {junction_board(400, 400), 5},
                                            {pillars_board(400, 400, 1), 10}};
    for (const auto& [shape, steps_a_cell] : shapes) {
        for (int turn = 0; turn < orientations; ++turn) {
            CAPTURE(turn);
            CHECK(proved(oriented(shape, turn)).steps <
                  steps_a_cell * shape.size());
        }
    }
}

TEST_CASE("swapping sides cures the organ, and only tolls the junction") {
    const auto steps_a_cell = [](const Board& board, bool swap, bool tolls) {
        return solve_tuned(
                   board,
                   {.ideas = {.swap = swap, .tolls = tolls, .dive = false}})
                   .steps /
               board.size();
    };
    const Board organ = organ_board(640, 250);
    CHECK(steps_a_cell(organ, false, false) > 20);
    CHECK(steps_a_cell(organ, true, false) < 3);
    const Board junction = junction_board(400, 400);
    CHECK(steps_a_cell(junction, true, false) > 20);
    CHECK(steps_a_cell(junction, true, true) < 5);
}

TEST_CASE("dives finish the organ and the junction without a round") {
    for (const Board& board :
         {organ_board(640, 250), junction_board(400, 400)}) {
        bool had_rounds = false;
        solve_tuned(board, {.progress = [&](std::string_view stage, double) {
                        had_rounds = had_rounds || stage == "long paths";
                    }});
        CHECK_FALSE(had_rounds);
    }
}

TEST_CASE("halls with a patch of another family are proved best") {
    const Board patches[] = {random_board(60, 60, {0.1, 0.2}, 1),
                             random_board(60, 60, {0.4}, 2),
                             stairs_board(60, 60), pillars_board(60, 60, 3)};
    std::mt19937 random(1);
    for (int trial = 0; trial < 200; ++trial) {
        Board board =
            trial % 2 == 0 ? junction_board(110, 110) : organ_board(200, 80);
        const Board& patch = patches[random() % std::size(patches)];
        const Cell corner{static_cast<int>(random() % (board.rows() - 59)),
                          static_cast<int>(random() % (board.columns() - 59))};
        for (int index = 0; index < patch.size(); ++index)
            board.set(corner + patch.cell(index), patch.tiles()[index]);
        proved(oriented(board, static_cast<int>(random() % orientations)));
    }
}
