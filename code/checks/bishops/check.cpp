#include "tools/grader/checking/cases.hpp"

#include "firenet/reduction/bishops.hpp"

namespace firenet::check::bishops {

void expect_peace(const Board& board, const Placement& bishops) {
    for (const Cell from : bishops)
        for (const Cell step : {Cell{1, -1}, Cell{1, 1}})
            for (Cell at = from + step; !board.stops_fire(at); at = at + step)
                if (has(bishops, at))
                    reject("Your bishops on " + name(from) + " and " +
                               name(at) + " see each other.",
                           draw(board, {showing("yours", bishops, {from, at})}),
                           "Both kinds of diagonal need segments: those that "
                           "fall to the right, and those that fall to the "
                           "left. Only a wall on the diagonal itself ends "
                           "one." +
                               see("09-variations.md#bishops"));
}

void run(decltype(::most_bishops) yours) {
    std::vector<Board> boards = boards_up_to(6);
    boards.emplace_back(12, 12); // Too large for trying everything.
    for (const Board& board : boards) {
        const Placement answer = ask(yours, board);
        expect_on_open_cells(board, answer);
        expect_peace(board, answer);
        Placement best = best_of(turned(board).value());
        for (Cell& cell : best)
            cell = turned_back(board, cell);
        expect_most(board, answer, best,
                    "Bishops may share a row or a column, and a wall splits a "
                    "diagonal into two segments, each with room for one." +
                        see("09-variations.md#bishops"),
                    "bishop");
    }
}

} // namespace firenet::check::bishops
