#include "tools/grader/checking/layers.hpp"

namespace firenet::check::one_phase {

/// Whether the edge goes one layer down, or from the last to a free vertex.
bool follows(const Layers& layers, const Matching& matching, Edge edge) {
    const int from = layers.of[edge.left];
    const auto owner = matching.partner(edge.right);
    if (!owner) return from == layers.last;
    return from != none && from < layers.last && layers.of[*owner] == from + 1;
}

using Picture = std::function<std::string(const Matching&)>;

void try_phase(decltype(::run_phase) yours, const BipartiteGraph& graph,
               const Matching& before, const Picture& picture) {
    const Layers layers(graph, before);
    if (layers.last == none) return;
    given(picture(before));
    allow(20 + 3 * (graph.left_count() + graph.edge_count()),
          "graph.neighbours()",
          "Your search enters the same vertex again and again. A vertex that "
          "led nowhere once will lead nowhere for the rest of the phase, so "
          "take it out of its layer." +
              see("07-hopcroft-karp.md#dead-ends"));
    Matching after = before;
    auto scratch = layers.of;
    yours(graph, scratch, layers.last, after);
    const std::string shown = picture(after);
    const std::string more = see("07-hopcroft-karp.md#a-phase");
    expect_edges(graph, after, shown);
    for (const Left left : graph.lefts()) {
        const auto right = after.partner(left);
        if (right == before.partner(left)) continue;
        if (!right)
            reject(name_of(left) + " has lost its partner.", shown,
                   "Change the matching only once a path has reached an "
                   "unmatched right vertex." +
                       more);
        if (!follows(layers, before, {left, *right}))
            reject("You pair " + name_of(left) + " with " + name_of(*right) +
                       ", which is on no shortest augmenting path.",
                   shown,
                   "Go exactly one layer deeper at each step, and no deeper "
                   "than last_layer, which is " +
                       to_string(layers.last) + " here." + more);
    }
    if (Layers(graph, after).last == layers.last)
        reject("Your phase ends too soon: an augmenting path that ends in "
               "layer " +
                   to_string(layers.last) + " is still left.",
               shown, "Give every vertex of layer 0 a try." + more);
}

/// One unmatched vertex, above rungs that lead nowhere by a million routes and,
/// tried last, a chain of the same length that succeeds.
void try_ladder(decltype(::run_phase) yours) {
    constexpr int rungs = 20;
    constexpr int matched = 3 * rungs; // Each rung is 2 of these, the chain 1.
    std::vector<Edge> edges;
    for (int vertex = 0; vertex < matched; ++vertex) {
        const int below = (vertex / 3 + 1) * 3;
        edges.push_back({Left{vertex}, Right{vertex}});
        if (vertex % 3 == 2) {
            edges.push_back(
                {Left{vertex}, Right{std::min(below + 2, matched)}});
        } else if (below < matched) {
            edges.push_back({Left{vertex}, Right{below}});
            edges.push_back({Left{vertex}, Right{below + 1}});
        }
    }
    for (int top = 0; top < 3; ++top)
        edges.push_back({Left{matched}, Right{top}});
    const BipartiteGraph graph(matched + 1, matched + 1, edges);
    Matching matching(graph);
    for (int vertex = 0; vertex < matched; ++vertex)
        matching.pair(Left{vertex}, Right{vertex});
    try_phase(yours, graph, matching, [](const Matching&) {
        return "  A graph with " + counted(rungs, "rung") +
               ". Each o is a left vertex, and each line leads\n"
               "  to one whose partner it could take. An X is two lines that "
               "cross.\n\n"
               "  start ---o---o---o- ... -o   nothing\n"
               "     |  \\    X   X   X\n"
               "     |   `-o---o---o- ... -o   nothing\n"
               "     `-----o---o---o- ... -o   an unmatched right vertex\n";
    });
}

void run(decltype(::run_phase) yours) {
    for (const Board& board : boards_up_to(7)) {
        const Reduced reduced(board);
        std::vector<Placement> placements = unfinished(board);
        placements.emplace_back();
        for (const Placement& placement : placements) {
            const Matching before = reduced.matching_of(placement);
            const Layers layers(reduced.graph, before);
            try_phase(yours, reduced.graph, before, [&](const Matching& now) {
                std::vector<Panel> panels{
                    showing("before", placement),
                    layer_panel("layers", reduced, layers.of)};
                if (&now != &before)
                    panels.push_back(
                        showing("yours", to_placement(reduced.cells, now)));
                return draw_with_segments(board, panels);
            });
        }
    }
    try_ladder(yours);
}

} // namespace firenet::check::one_phase
