#include "tools/grader/checking/cases.hpp"

#include "firenet/search/pruned_dfs.hpp"

namespace firenet::check::safe_bound {

/// The search of chapter 2, cutting by the learner's bound and checking it.
struct BoundedSearch {
    decltype(::room_left)* yours;
    const Board& board;
    exercise::Segments segments{board};
    Position position{board};
    int best = 0;
    std::int64_t nodes = 0;

    int bound(int first) const {
        std::vector<Cell> free;
        Board rest = board; // Pits stand for the cells that are not free.
        for (const Cell cell : open_cells(board)) {
            if (board.index(cell) >= first && position.is_free(cell))
                free.push_back(cell);
            else
                rest.set(cell, Tile::pit);
        }
        const Panel cells = showing("free cells in [ ]", {}, free);
        given(draw(board, {cells}));
        const int room = yours(segments, free);
        const Placement fit = best_of(rest);
        if (room < std::ssize(fit))
            reject("Your bound is not safe. It says " + to_string(room) +
                       ", but there is room for " + to_string(fit.size()) +
                       " on the free cells.",
                   draw(board, {cells, showing("these fit", fit)}),
                   "A bound may be too high, but never too low: the search "
                   "would give up a branch that wins. Count something of "
                   "which every blockhouse needs one to itself." +
                       see("03-pruned-dfs.md#a-bound"));
        return room;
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

void expect_pruning(decltype(::room_left) yours, const Board& board) {
    Budget budget;
    pruned_dfs(board, {.segment = false, .forced = false}, budget);
    const std::int64_t limit = budget.steps() * 3 / 2;
    BoundedSearch search{yours, board};
    if (search.explore(0, limit)) return;
    const int room = BoundedSearch{yours, board}.bound(0);
    reject("Your bound was safe each time, but it prunes too little. On this "
           "board the search passed its limit of " +
               counted(limit, "node") + "; with the book's bound it needs " +
               to_string(budget.steps()) + ".",
           draw(board),
           "With every cell free you say " + to_string(room) + ", and " +
               to_string(best_of(board).size()) +
               " fit. Each blockhouse uses up a row segment and a column "
               "segment. Which kind runs out first? Count only segments that "
               "still have a free cell." +
               see("03-pruned-dfs.md#a-bound"));
}

void run(decltype(::room_left) yours) {
    for (const Board& board : boards_up_to(3))
        BoundedSearch{yours, board}.explore(0, 300);
    for (const Board& board :
         {Board(3, 3), Board(2, 6), Board(6, 2), triangle_board(5, 5),
          triangle_board(6, 6), random_board(5, 5, {0.2}, 1)})
        expect_pruning(yours, board);
}

} // namespace firenet::check::safe_bound
