#include "tools/grader/checking/cases.hpp"

#include "firenet/search/pruned_dfs.hpp"

namespace firenet::check::safe_bound {

/// The free cells from the one with index `first` on.
std::vector<Cell> free_from(const Board& board, const Position& position,
                            int first) {
    std::vector<Cell> free = open_cells(board);
    std::erase_if(free, [&](Cell cell) {
        return board.index(cell) < first || !position.is_free(cell);
    });
    return free;
}

/// The learner's bound, if it is safe.
int checked_bound(decltype(::room_left) yours, const Board& board,
                  const std::vector<Cell>& free) {
    Board rest = board; // Pits stand for the cells that are not free.
    for (const Cell cell : open_cells(board))
        if (!has(free, cell)) rest.set(cell, Tile::pit);
    const Panel cells = showing("free cells in [ ]", {}, free);
    given(draw(board, {cells}));
    const int room = yours(exercise::Segments(board), free);
    const Placement fit = best_of(rest);
    if (room < std::ssize(fit))
        reject("not safe",
               "Your bound is not safe. It says " + to_string(room) +
                   ", but there is room for " + to_string(fit.size()) +
                   " on the free cells.",
               draw(board, {cells, showing("these fit", fit)}),
               "A bound may be too high, but never too low: the search would "
               "give up a branch that wins. Work out by hand what yours "
               "counts here. Does every blockhouse need one of those to "
               "itself?" +
                   see("03-pruned-dfs.md#a-bound"));
    return room;
}

/// The search of chapter 2, cutting by the learner's bound and checking it.
struct BoundedSearch {
    decltype(::room_left)* yours;
    const Board& board;
    Position position{board};
    int best = 0;
    std::int64_t nodes = 0;

    int bound(int first) const {
        return checked_bound(yours, board, free_from(board, position, first));
    }

    /// Returns false once the tree has more than `limit` nodes.
    bool explore(int index, std::int64_t limit) {
        if (++nodes > limit) return false;
        best = std::max(best, position.count());
        if (index == board.size() || bound(index) <= best - position.count())
            return true;
        if (position.is_free(board.cell(index))) {
            position.place(board.cell(index));
            if (!explore(index + 1, limit)) return false;
            position.undo();
        }
        return explore(index + 1, limit);
    }
};

/// A bound that is right at first and changes later need not be unsafe, so no
/// single case would show it.
void expect_no_memory(decltype(::room_left) yours) {
    const Board small(1, 1);
    const Board large(3, 3);
    const int before = checked_bound(yours, small, open_cells(small));
    checked_bound(yours, large, open_cells(large));
    const int after = checked_bound(yours, small, open_cells(small));
    if (after != before)
        reject("depends on earlier calls",
               "For the same free cells you say " + to_string(before) +
                   ", and after another board " + to_string(after) + ".",
               draw(small),
               "Look for a global or static variable that is not reset for "
               "each call, or else for a variable that is never given a first "
               "value.");
}

void expect_pruning(decltype(::room_left) yours, const Board& board) {
    Budget budget;
    pruned_dfs(board, {.segment = false, .forced = false}, budget);
    const std::int64_t limit = budget.steps() * 3 / 2;
    BoundedSearch search{yours, board};
    if (search.explore(0, limit)) return;
    const int room = BoundedSearch{yours, board}.bound(0);
    reject("prunes too little",
           "Your bound was safe each time, but it prunes too little. On this "
           "board the search passed its limit of " +
               counted(limit, "node") + "; with the book's bound it needs " +
               to_string(budget.steps()) + ".",
           draw(board),
           "With every cell free you say " + to_string(room) + ", and " +
               to_string(best_of(board).size()) +
               " fit. The book's bound counts the row segments that still have "
               "a free cell, and the column segments, and takes the smaller "
               "number. Print yours beside that, to see where it is higher." +
               see("03-pruned-dfs.md#a-bound"));
}

void run(decltype(::room_left) yours) {
    if (next_case()) expect_no_memory(yours);
    for (const Board& board : boards_up_to(3))
        if (next_case()) BoundedSearch{yours, board}.explore(0, 300);
    for (const Board& board :
         {Board(3, 3), Board(2, 6), Board(6, 2), triangle_board(5, 5),
          triangle_board(6, 6), random_board(5, 5, {0.2}, 1)})
        if (next_case()) expect_pruning(yours, board);
}

} // namespace firenet::check::safe_bound
