#include "tools/grader/checking/cases.hpp"

#include "firenet/reduction/bishops.hpp"

namespace firenet::check {
namespace {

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

} // namespace

void bishops(decltype(::most_bishops) yours) {
    std::vector<Board> boards = boards_up_to(6);
    boards.emplace_back(12, 12); // Too large for trying everything.
    for (const Board& board : boards) {
        const Placement answer = ask(yours, board);
        expect_on_open_cells(board, answer);
        expect_peace(board, answer);
        Placement best = best_of(turned(board).value());
        if (answer.size() == best.size()) continue;
        for (Cell& cell : best)
            cell = turned_back(board, cell);
        reject("You place " + counted(std::ssize(answer), "bishop") +
                   ", but there is room for " + to_string(best.size()) + ".",
               draw(board, {showing("yours", answer),
                            showing("a best placement", best)}),
               "Bishops may share a row or a column, and a wall splits a "
               "diagonal into two segments, each with room for one." +
                   see("09-variations.md#bishops"));
    }
}

} // namespace firenet::check
