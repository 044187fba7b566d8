/// \file
/// Three rules that never take a blockhouse back. Each ends in a placement to
/// which nothing can be added, and none always ends in a best one.
#pragma once

#include "firenet/board/placement.hpp"
#include "firenet/observer.hpp"
#include "firenet/search/events.hpp"

#include <algorithm>
#include <utility>

namespace firenet {

/// One run of a greedy rule.
template <class Observer>
struct Greedy {
    const Board& board;
    Observer& observer;
    Position position{board};

    /// Goes through `cells` in order and takes each one that is still free.
    void take_in_order(const std::vector<Cell>& cells) {
        for (const Cell cell : cells) {
            observer(Step{});
            if (observer.halted()) return;
            if (!position.is_free(cell)) continue;
            position.place(cell);
            observer(Placed{cell});
        }
    }
};

/// Goes through `cells` in order and takes each one that is still free.
template <class Observer>
Placement take_in_order(const Board& board, const std::vector<Cell>& cells,
                        Observer& observer) {
    Greedy<Observer> greedy{board, observer};
    greedy.take_in_order(cells);
    return greedy.position.placement();
}

/// Takes the free cells in reading order.
template <class Observer = NoObserver>
Placement first_fit(const Board& board, Observer&& observer = {}) {
    return take_in_order(board, open_cells(board), observer);
}

/// How many open cells a blockhouse on `from` would fire at.
inline int cells_seen(const Board& board, Cell from) {
    int seen = 0;
    for (const Cell direction : directions)
        for (Cell cell = from + direction; !board.stops_fire(cell);
             cell = cell + direction)
            if (board.is_open(cell)) ++seen;
    return seen;
}

/// The open cells, those that see the fewest first; ties in reading order.
inline std::vector<Cell> by_cells_seen(const Board& board) {
    std::vector<std::pair<int, Cell>> scored;
    for (const Cell cell : open_cells(board))
        scored.emplace_back(cells_seen(board, cell), cell);
    std::sort(scored.begin(), scored.end());
    std::vector<Cell> cells;
    for (const auto& [score, cell] : scored)
        cells.push_back(cell);
    return cells;
}

/// The same, at a Step for each cell scored. Empty after a halt.
template <class Observer>
std::vector<Cell> by_cells_seen(const Board& board, Observer& observer) {
    for (const Tile tile : board.tiles()) {
        if (tile != Tile::open) continue;
        observer(Step{});
        if (observer.halted()) return {};
    }
    return by_cells_seen(board);
}

/// Prefers the cells that see the fewest, scored once on the empty board.
template <class Observer = NoObserver>
Placement least_attacking(const Board& board, Observer&& observer = {}) {
    return take_in_order(board, by_cells_seen(board, observer), observer);
}

/// Makes a blockhouse's cell, and all that it fires at, unfit for another.
inline void use_up(Board& board, Cell from) {
    for (const Cell direction : directions)
        for (Cell cell = from; !board.stops_fire(cell); cell = cell + direction)
            board.set(cell, Tile::pit);
}

/// Takes the free cell that sees the fewest free cells, and scores again.
template <class Observer = NoObserver>
Placement rescored(Board board, Observer&& observer = {}) {
    Placement placement;
    while (true) {
        const std::vector<Cell> cells = by_cells_seen(board, observer);
        if (cells.empty()) return placement;
        placement.push_back(cells.front());
        observer(Placed{cells.front()});
        use_up(board, cells.front());
    }
}

} // namespace firenet
