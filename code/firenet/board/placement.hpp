/// \file
/// Blockhouses on a board, and the rule that they must obey.
#pragma once

#include "firenet/board/board.hpp"

#include <optional>
#include <vector>

namespace firenet {

/// The cells that hold a blockhouse.
using Placement = std::vector<Cell>;

/// Two blockhouses that see each other.
struct Conflict {
    Cell first;
    Cell second;
};

/// Finds two blockhouses that see each other, if any do; two on one cell count.
/// Requires every blockhouse to be on the board. Takes O(cells).
std::optional<Conflict> find_conflict(const Board& board,
                                      const Placement& placement);

/// Whether every blockhouse is on an open cell and no two see each other. Takes
/// O(cells).
bool is_legal(const Board& board, const Placement& placement);

/// A board with blockhouses that can be put down and taken back.
class Position {
    const Board& board_;
    std::vector<char> occupied_; ///< By index: 1 where a blockhouse stands.
    Placement placement_;

public:
    /// Starts empty. The board must outlive the position.
    explicit Position(const Board& board)
        : board_(board), occupied_(board.size()) {}
    const Placement& placement() const { return placement_; }
    int count() const { return static_cast<int>(placement_.size()); }
    bool holds(Cell cell) const { return occupied_[board_.index(cell)] != 0; }
    void place(Cell cell) {
        occupied_[board_.index(cell)] = 1;
        placement_.push_back(cell);
    }
    /// Takes back the blockhouse that was placed last.
    void undo() {
        occupied_[board_.index(placement_.back())] = 0;
        placement_.pop_back();
    }

    /// The first blockhouse met on walking from `cell` in `direction`, if any.
    std::optional<Cell> look(Cell cell, Cell direction) const {
        while (true) {
            cell = cell + direction;
            if (board_.stops_fire(cell)) return std::nullopt;
            if (holds(cell)) return cell;
        }
    }

    /// Whether one more blockhouse may stand here. Takes O(rows + columns).
    bool is_free(Cell cell) const {
        if (!board_.is_open(cell) || holds(cell)) return false;
        for (const Cell direction : directions)
            if (look(cell, direction)) return false;
        return true;
    }
};

} // namespace firenet
