#include "exercises/kit.hpp"

// Kuhn's search with nothing to find. The matching is maximum, so every right
// vertex that it meets has a partner.
void visit(const BipartiteGraph& graph, const Matching& matching, Left left,
           Marks<Right>& reached) {
    for (const Right right : graph.neighbours(left)) {
        if (reached.has(right)) continue;
        reached.add(right);
        visit(graph, matching, *matching.partner(right), reached);
    }
}

VertexCover build_cover(const BipartiteGraph& graph, const Matching& matching) {
    Marks<Right> reached(graph.right_count());
    for (const Left left : graph.lefts())
        if (!matching.partner(left)) visit(graph, matching, left, reached);
    // One end of each matched edge: the right one if the search got there, and
    // otherwise the left one.
    VertexCover cover;
    for (const Right right : graph.rights()) {
        if (reached.has(right))
            cover.rights.push_back(right);
        else if (const auto owner = matching.partner(right))
            cover.lefts.push_back(*owner);
    }
    return cover;
}
