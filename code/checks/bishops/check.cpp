#include "tools/grader/checking/cases.hpp"

#include "firenet/reduction/bishops.hpp"

namespace firenet::check::bishops {

void expect_peace(const Board& board, const Placement& bishops) {
    for (const Cell from : bishops)
        for (const Cell step : {Cell{1, -1}, Cell{1, 1}})
            for (Cell at = from + step; !board.stops_fire(at); at = at + step)
                if (has(bishops, at))
                    reject("bishops see each other",
                           "Your bishops on " + name(from) + " and " +
                               name(at) + " see each other.",
                           draw(board, {showing("yours", bishops, {from, at})}),
                           "Only a wall on the diagonal itself ends a segment. "
                           "Print the edge that you make for each of these "
                           "cells: the two should share a vertex." +
                               see("09-variations.md#bishops"));
}

void run(decltype(::most_bishops) yours) {
    std::vector<Board> boards = boards_up_to(6);
    boards.emplace_back(12, 12); // Too large for trying everything.
    for (const Board& board : boards) {
        if (!next_case()) continue;
        const Placement answer = ask(yours, board);
        expect_on_open_cells(board, answer);
        expect_peace(board, answer);
        Placement best = best_of(turned(board).value());
        for (Cell& cell : best)
            cell = turned_back(board, cell);
        expect_most(board, answer, best,
                    "Print the edge that you make for each open cell. Two "
                    "should share a vertex only if their cells lie on one "
                    "diagonal, with no wall between them." +
                        see("09-variations.md#bishops"),
                    "bishop");
    }
}

} // namespace firenet::check::bishops
