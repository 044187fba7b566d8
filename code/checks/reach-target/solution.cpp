#include "exercises/kit.hpp"

#include <set>

struct TargetSearch {
    const Board& board;
    int target;
    Segments segments{board};
    Position position{board};

    // The most that the cells from `first` on could add.
    int room(int first) const {
        std::set<RowSegment> rows;
        std::set<ColumnSegment> columns;
        for (int index = first; index < board.size(); ++index) {
            if (!position.is_free(board.cell(index))) continue;
            rows.insert(segments.at(board.cell(index)).row);
            columns.insert(segments.at(board.cell(index)).column);
        }
        return static_cast<int>(std::min(rows.size(), columns.size()));
    }

    // On success the blockhouses stay where they are, and nothing else is
    // tried. The target prunes from the first node on; a best so far cannot.
    bool reach(int index) {
        if (position.count() == target) return true;
        // Past the last cell the room is 0, so this ends the recursion too.
        if (position.count() + room(index) < target) return false;
        if (position.is_free(board.cell(index))) {
            position.place(board.cell(index));
            if (reach(index + 1)) return true;
            position.undo();
        }
        return reach(index + 1);
    }
};

std::optional<Placement> reach_target(const Board& board, int target) {
    TargetSearch search{board, target};
    if (!search.reach(0)) return std::nullopt;
    return search.position.placement();
}
