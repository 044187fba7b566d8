#include "exercises/kit.hpp"

// Tries every way to decide the cells from `index` on. It leaves the position
// as it found it, which is what lets the caller go on to its other choice.
void explore(const Board& board, int index, Position& position,
             Placement& best) {
    if (index == board.size()) {
        if (position.placement().size() > best.size())
            best = position.placement();
        return;
    }
    if (position.is_free(board.cell(index))) {
        position.place(board.cell(index));
        explore(board, index + 1, position, best);
        position.undo();
    }
    explore(board, index + 1, position, best); // Skip it, even if it is free.
}

Placement best_placement(const Board& board) {
    Position position(board);
    Placement best;
    explore(board, 0, position, best);
    return best;
}
