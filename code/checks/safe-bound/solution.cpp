#include "exercises/kit.hpp"

#include <set>

// Every further blockhouse needs a row segment and a column segment to itself,
// each with a free cell. Both counts are safe, so the smaller is safe too.
int room_left(const Segments& segments, const std::vector<Cell>& free_cells) {
    std::set<int> rows;
    std::set<int> columns;
    for (const Cell cell : free_cells) {
        rows.insert(number(segments.at(cell).row));
        columns.insert(number(segments.at(cell).column));
    }
    return static_cast<int>(std::min(rows.size(), columns.size()));
}
