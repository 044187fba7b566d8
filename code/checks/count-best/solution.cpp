#include "exercises/kit.hpp"

// The largest size met so far, and how many placements have had it.
struct Tally {
    int size = 0;
    int ways = 0;
};

// Each legal placement is exactly one leaf of the tree, so we count at leaves.
void tally_from(const Board& board, int index, Position& position,
                Tally& tally) {
    if (index == board.size()) {
        // A larger placement makes all the earlier ones second best.
        if (position.count() > tally.size) tally = {position.count(), 0};
        if (position.count() == tally.size) ++tally.ways;
        return;
    }
    if (position.is_free(board.cell(index))) {
        position.place(board.cell(index));
        tally_from(board, index + 1, position, tally);
        position.undo();
    }
    tally_from(board, index + 1, position, tally);
}

int count_best_placements(const Board& board) {
    Position position(board);
    Tally tally;
    tally_from(board, 0, position, tally);
    return tally.ways;
}
