#include "exercises/kit.hpp"

// A column segment that ends soon has few chances left to be used. One that
// goes on can still serve a row segment further down.
Placement head_start(const Segments& segments) {
    const auto deadline = [&](Cell cell) {
        const Strip down = segments.columns()[segments.at(cell).column];
        return down.to.row;
    };
    Marks<ColumnSegment> taken(segments.columns().size());
    Placement placement;
    for (const Strip strip : segments.rows()) {
        std::optional<Cell> choice;
        for (Cell at = strip.from; at.column <= strip.to.column; ++at.column) {
            if (taken.has(segments.at(at).column)) continue;
            if (!choice || deadline(at) < deadline(*choice)) choice = at;
        }
        if (!choice) continue;
        taken.add(segments.at(*choice).column);
        placement.push_back(*choice);
    }
    return placement;
}
