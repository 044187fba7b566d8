#include "exercises/kit.hpp"

// Finds `left` a new partner. The matching changes only on the way back from a
// success, so a failure leaves it as it was.
bool find_partner(const BipartiteGraph& graph, Left left, Matching& matching,
                  Marks<Right>& visited) {
    for (const Right right : graph.neighbours(left)) {
        if (visited.has(right)) continue;
        visited.add(right); // Before the call, or the owner would stay put.
        const std::optional<Left> owner = matching.partner(right);
        if (!owner || find_partner(graph, *owner, matching, visited)) {
            matching.pair(left, right);
            return true;
        }
        // The mark stays: a dead end is a dead end for the rest of this try.
    }
    return false;
}

Matching kuhn_matching(const BipartiteGraph& graph) {
    Matching matching(graph);
    Marks<Right> visited(graph.right_count());
    for (const Left start : graph.lefts()) {
        visited.clear(); // The matching may have changed since the last try.
        find_partner(graph, start, matching, visited);
    }
    return matching;
}
