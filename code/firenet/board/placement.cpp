#include "firenet/board/placement.hpp"

namespace firenet {

/// Each blockhouse looks right and down. A look ends at the next blockhouse or
/// wall, so no cell is walked over more than once in each direction.
std::optional<Conflict> find_conflict(const Board& board,
                                      const Placement& placement) {
    Position position(board);
    for (const Cell cell : placement) {
        if (position.holds(cell)) return Conflict{cell, cell};
        position.place(cell);
    }
    for (const Cell cell : placement)
        for (const Cell direction : {Cell{0, 1}, Cell{1, 0}})
            if (const auto seen = position.look(cell, direction))
                return Conflict{cell, *seen};
    return std::nullopt;
}

bool is_legal(const Board& board, const Placement& placement) {
    Position position(board);
    for (const Cell cell : placement) {
        if (!position.is_free(cell)) return false;
        position.place(cell);
    }
    return true;
}

} // namespace firenet
