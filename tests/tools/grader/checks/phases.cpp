// Chapter 7.
#include "tools/grader/checks/cases.hpp"

namespace firenet::check {
namespace {

constexpr int none = -1;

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

Panel layer_panel(const std::string& title, const Reduced& reduced,
                  const Table<Left, int>& layer) {
    return {title, [&](Cell cell) {
                return to_string(
                    layer[edge_of(reduced.segments.at(cell)).left]);
            }};
}

/// Placements with few blockhouses missing, so that the layers are deep.
std::vector<Placement> unfinished(const Board& board) {
    std::vector<Placement> placements{random_placement(board, 1),
                                      random_placement(board, 2)};
    if (!placements[0].empty()) placements[0].pop_back();
    return placements;
}

void try_layers(decltype(::build_layers) yours, const Reduced& reduced,
                const Placement& placement) {
    const Matching matching = reduced.matching_of(placement);
    std::vector<Panel> panels{showing("the matching", placement)};
    given(draw_with_segments(reduced.board, panels));
    const Table<Left, int> answer = yours(reduced.graph, matching);
    const Layers truth(reduced.graph, matching);
    if (answer.size() != truth.of.size())
        reject("Your table has size " + to_string(answer.size()) +
                   ". It needs an entry for each left vertex.",
               draw_with_segments(reduced.board, panels));
    for (const Left left : reduced.graph.lefts()) {
        const int layer = truth.of[left];
        const bool optional = truth.last != none && layer > truth.last;
        if (answer[left] == layer || (optional && answer[left] == none))
            continue;
        panels.push_back(layer_panel("your layers", reduced, answer));
        reject("You give " + name_of(left) + " the layer " +
                   to_string(answer[left]) + ", but it should have " +
                   to_string(layer) + ".",
               draw_with_segments(reduced.board, panels),
               (layer == 0 ? "Every unmatched left vertex is in layer 0."
                : layer == none
                    ? "No alternating path from an unmatched left vertex "
                      "reaches it, so it is in no layer."
                : answer[left] > layer
                    ? "There is a shorter way to it. Finish one layer before "
                      "you begin the next, and add 1 for each layer."
                    : "From a left vertex, go along any edge and come back "
                      "along a matched one. That is one layer deeper.") +
                   see("07-hopcroft-karp.md#layers"));
    }
}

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

} // namespace

void build_layers(decltype(::build_layers) yours) {
    for (const Board& board : boards_up_to(7)) {
        const Reduced reduced(board);
        for (const Placement& placement : unfinished(board))
            try_layers(yours, reduced, placement);
    }
}

void one_phase(decltype(::run_phase) yours) {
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

} // namespace firenet::check
