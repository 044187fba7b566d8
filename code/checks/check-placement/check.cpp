#include "tools/grader/checking/cases.hpp"

namespace firenet::check::check_placement {

/// Why a placement is legal.
std::string false_alarm(const Placement& placement) {
    if (placement.empty())
        return "With no blockhouses at all, no rule is broken.";
    if (placement.size() == 1)
        return "There is only one blockhouse. It stands on an open cell, and "
               "a blockhouse does not see itself.";
    for (const Cell a : placement)
        for (const Cell b : placement)
            if (a != b && (a.row == b.row || a.column == b.column))
                return name(a) + " and " + name(b) +
                       " are in line, but the wall between them stops the "
                       "fire.";
    return "No two of them share a row or a column, and fire does not travel "
           "diagonally.";
}

void try_placement(decltype(::obeys_rules) yours, const Board& board,
                   const Placement& placement) {
    if (!next_case()) return;
    const auto picture = [&](const std::vector<Cell>& marked) {
        return draw(board, {showing("the board"),
                            showing("the placement", placement, marked)});
    };
    given(picture({}));
    const bool answer = yours(board, placement);
    if (answer == is_legal(board, placement)) return;
    const std::string more = see("01-rules.md#checking-a-placement");
    if (!answer)
        reject("refuses a legal placement",
               "You return false, but this placement obeys the rules.",
               picture({}), false_alarm(placement) + more);
    for (const Cell cell : placement)
        if (!board.is_open(cell))
            reject("accepts a blockhouse on a wall",
                   "You return true, but the blockhouse on " + name(cell) +
                       " stands on a wall.",
                   picture({cell}), "Only an open cell may hold one." + more);
    const auto [a, b] = find_conflict(board, placement).value();
    const auto first = std::find_if(
        placement.begin(), placement.end(),
        [a = a, b = b](Cell cell) { return cell == a || cell == b; });
    const bool adjacent = b.row - a.row + b.column - a.column == 1;
    reject("misses a clash",
           "You return true, but the blockhouses on " + name(a) + " and " +
               name(b) + " see each other.",
           picture({a, b}),
           (adjacent ? std::string("Fire travels along a ") +
                           (a.row == b.row ? "row" : "column") +
                           ". Follow your code on these two, in the order " +
                           name(*first) + ", " + name(*first == a ? b : a) +
                           " that they have in the placement."
                     : "Fire goes on until it meets a wall or the border, "
                       "however far that is.") +
               more);
}

void run(decltype(::obeys_rules) yours) {
    for (const Board& board : boards_up_to(6)) {
        const Placement full = random_placement(board, 0);
        if (board.size() <= 6) try_placement(yours, board, {});
        for (int a = 0; a < board.size() && board.size() <= 6; ++a)
            try_placement(yours, board, {board.cell(a)});
        for (int a = 0; a < board.size() && board.size() <= 6; ++a)
            for (int b = 0; b < board.size(); ++b)
                if (a != b)
                    try_placement(yours, board, {board.cell(a), board.cell(b)});
        try_placement(yours, board, full);
        for (int index = 0; index < board.size(); index += 2) {
            if (has(full, board.cell(index))) continue;
            Placement more = full;
            more.insert(more.begin() + index % (std::ssize(full) + 1),
                        board.cell(index));
            try_placement(yours, board, more);
        }
    }
}

} // namespace firenet::check::check_placement
