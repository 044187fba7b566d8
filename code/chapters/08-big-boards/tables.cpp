/// \file
/// How the steps grow on the shapes that slow push-relabel down.
#include "chapters/book_facts.hpp"
#include "firenet/tuned/tuned.hpp"

namespace firenet::facts {
namespace {

Rows steps_a_cell(TunedIdeas ideas) {
    Rows rows{{"steps a cell", "2% walls", "organ", "yard", "junction"}};
    for (const int side : {200, 400, 800}) {
        rows.push_back({grouped(std::int64_t{side} * side) + " cells"});
        for (const Board& board : {random_board(side, side, {0.02}, 1),
                                   organ_board(side * 8 / 5, side * 5 / 8),
                                   yard_board(side * 8 / 5, side * 5 / 8, 1),
                                   junction_board(side, side)}) {
            const std::int64_t steps =
                solve_tuned(board, {.ideas = ideas}).steps;
            rows.back().push_back(
                grouped((steps + board.size() / 2) / board.size()));
        }
    }
    return rows;
}

const Experiment slow_shapes("slow-shapes", [] {
    return steps_a_cell({.swap = false, .tolls = false, .dive = false});
});

const Experiment mended_shapes("mended-shapes",
                               [] { return steps_a_cell({}); });

} // namespace
} // namespace firenet::facts
