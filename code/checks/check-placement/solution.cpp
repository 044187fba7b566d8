#include "exercises/kit.hpp"

// Walks as the fire would, and stops where the fire stops.
bool fires_at(const Board& board, Cell from, Cell target) {
    for (const Cell direction : directions) {
        // Starting one step away keeps a blockhouse from seeing itself.
        Cell cell = from + direction;
        for (; !board.stops_fire(cell); cell = cell + direction)
            if (cell == target) return true;
    }
    return false;
}

bool obeys_rules(const Board& board, const Placement& placement) {
    for (const Cell from : placement) {
        if (!board.is_open(from)) return false;
        for (const Cell target : placement)
            if (fires_at(board, from, target)) return false;
    }
    return true;
}
