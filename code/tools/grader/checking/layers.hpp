/// \file
/// What the checks of Hopcroft-Karp's parts share.
#pragma once

#include "tools/grader/checking/cases.hpp"

namespace firenet::check {

/// The layer of a vertex that is in none.
inline constexpr int none = -1;

/// The true layers, found by improving guesses until none changes.
struct Layers {
    Table<Left, int> of;
    int last = none; ///< The first layer next to an unmatched right vertex.

    Layers(const BipartiteGraph& graph, const Matching& matching)
        : of(graph.left_count(), none) {
        for (const Left left : graph.lefts())
            if (!matching.partner(left)) of[left] = 0;
        for (bool changed = true; changed;) {
            changed = false;
            for (const Left left : graph.lefts()) {
                if (of[left] == none) continue;
                for (const Right right : graph.neighbours(left)) {
                    const auto owner = matching.partner(right);
                    int& known = owner ? of[*owner] : last;
                    const int offer = of[left] + (owner ? 1 : 0);
                    if (known != none && known <= offer) continue;
                    known = offer;
                    changed = true;
                }
            }
        }
    }
};

/// Writes on each cell the layer of its row segment.
inline Panel layer_panel(const std::string& title, const Reduced& reduced,
                         const Table<Left, int>& layer) {
    return {title, [&](Cell cell) {
                return to_string(layer[reduced.edge_at(cell).left]);
            }};
}

/// Placements with few blockhouses missing, so that the layers are deep.
inline std::vector<Placement> unfinished(const Board& board) {
    std::vector<Placement> placements{random_placement(board, 1),
                                      random_placement(board, 2)};
    if (!placements[0].empty()) placements[0].pop_back();
    return placements;
}

} // namespace firenet::check
