// Chapters 8 and 9.
#include "tools/grader/checks/cases.hpp"

#include "firenet/reduction/bishops.hpp"

namespace firenet::check {
namespace {

/// Replays the rule for one row segment, and adds the learner's choice.
void expect_soonest(const Board& board, const Segments& segments, Strip row,
                    const Placement& answer, Position& so_far) {
    const auto end_of = [&](Cell cell) {
        return segments.columns()[segments.at(cell).column].to.row + 1;
    };
    std::optional<Cell> chosen;
    std::optional<Cell> soonest;
    for (Cell cell = row.from; cell <= row.to; ++cell.column) {
        if (has(answer, cell)) chosen = cell;
        if (so_far.is_free(cell) &&
            (!soonest || end_of(cell) < end_of(*soonest)))
            soonest = cell;
    }
    if (!soonest) return;
    const std::string segment = name(segments.at(row.from).row);
    const std::string more = see("08-big-boards.md#a-better-start");
    if (!chosen)
        reject(
            "You leave " + segment + " empty, although " + name(*soonest) +
                " was free when its turn came.",
            draw_with_segments(board, {showing("yours", answer, {*soonest})}),
            "Go through the row segments in order, and look at every cell "
            "of each, both ends included." +
                more);
    if (end_of(*chosen) > end_of(*soonest))
        reject("In " + segment + " you take " + name(*chosen) +
                   ", whose column segment goes on to row " +
                   to_string(end_of(*chosen)) + ". That of " + name(*soonest) +
                   " was free too, and ends in row " +
                   to_string(end_of(*soonest)) + ".",
               draw_with_segments(
                   board, {showing("yours", answer, {*chosen, *soonest})}),
               "What counts is where a column segment ends, not where it "
               "begins or how long it is: the rows above have had their turn." +
                   more);
    so_far.place(*chosen);
}

/// Every board of up to 6 cells with walls and pits, then seeded ones.
std::vector<Board> boards_with_pits() {
    std::vector<Board> boards;
    for (const auto [rows, columns] : std::initializer_list<Cell>{
             {1, 1}, {1, 2}, {2, 1}, {1, 3}, {3, 1}, {2, 2}, {2, 3}, {3, 2}}) {
        int count = 1;
        for (int index = 0; index < rows * columns; ++index)
            count *= 3;
        for (int code = 0; code < count; ++code) {
            Board& board = boards.emplace_back(rows, columns);
            for (int at = 0, rest = code; at < board.size(); ++at, rest /= 3)
                board.set(board.cell(at), static_cast<Tile>(rest % 3));
        }
    }
    for (int seed = 0; seed < 200; ++seed)
        boards.push_back(
            random_board(3 + seed / 40, 3 + seed / 50, {0.2, 0.25}, seed));
    return boards;
}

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

void head_start(decltype(::head_start) yours) {
    for (const Board& board : boards_up_to(7)) {
        const exercise::Segments segments(board);
        given(draw(board));
        const Placement answer = yours(segments);
        expect_legal(board, answer,
                     "Take one cell from a row segment, and remember which "
                     "column segments are taken.");
        Position so_far(board);
        for (const Strip row : segments.rows())
            expect_soonest(board, segments, row, answer, so_far);
    }
}

void pits(decltype(::best_with_pits) yours) {
    const std::string more = see("09-variations.md#pits");
    for (const Board& board : boards_with_pits()) {
        given(draw(board));
        const Placement answer = yours(board);
        expect_on_open_cells(board, answer,
                             "A pit belongs to its two segments, but it is "
                             "not an edge between them." +
                                 more);
        expect_legal(board, answer,
                     "Fire passes over a pit, so a pit does not end a "
                     "segment." +
                         more);
        if (answer.size() < best_of(board).size())
            reject_too_few(board, answer,
                           "Two segments seem to share a number. Does a "
                           "segment that begins with a pit get its own?" +
                               more);
    }
}

void bishops(decltype(::most_bishops) yours) {
    std::vector<Board> boards = boards_up_to(6);
    boards.emplace_back(12, 12); // Too large for trying everything.
    for (const Board& board : boards) {
        given(draw(board));
        const Placement answer = yours(board);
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
