/// \file
/// Chapter 9's question: the edges of every maximum matching.
#include "firenet/graph/forced.hpp"
#include "firenet/graph/cover.hpp"
#include "firenet/graph/kuhn.hpp"
#include "problems/boards/exam/questions.hpp"
#include "problems/exam/paper_graph.hpp"

#include <algorithm>

namespace firenet::problems::exam {
namespace {

/// The chapter's three tests, on a matching with one unmatched vertex a side.
struct Forcing {
    TwoSides sides;
    /// To each other left vertex whose partner it could take.
    Graph arcs = Graph(sides.graph.left_count());
    std::vector<Vertices> cycles{}; ///< The components of two or more.
    Names reasons{};                ///< By left vertex, if it is matched.

    Vertices reached_from(int start) const {
        Vertices queue{start};
        for (std::size_t next = 0; next < queue.size(); ++next)
            for (const int to : arcs[queue[next]])
                if (!is_among(queue, to)) queue.push_back(to);
        return queue;
    }

    Vertices component_of(int left) const {
        Vertices all;
        for (const int other : reached_from(left))
            if (is_among(reached_from(other), left)) all.push_back(other);
        std::sort(all.begin(), all.end());
        return all;
    }

    void work_out() {
        const Vertices lefts = up_to(arcs.size());
        for (const int left : lefts)
            for (const int other : lefts)
                if (const auto owned = sides.partner(other);
                    owned && other != left && sides.adjacent(left, *owned))
                    arcs[left].push_back(other);
        Vertices spare;
        for (const int vertex : up_to(sides.size()))
            if (!sides.partner(vertex)) spare.push_back(vertex);
        const Names names = sides.names();
        const Reach reach = find_reach(sides.graph, sides.matching);
        for (const int left : lefts) {
            const auto owned = sides.partner(left);
            const Vertices component = component_of(left);
            Names why;
            if (component.size() > 1) why.push_back("cycle");
            if (component.size() > 1 && component[0] == left)
                cycles.push_back(component);
            if (owned && reach.left[Left{left}])
                why.push_back("path from " + names[spare[0]]);
            if (owned && sides.leads_to_unmatched(*owned))
                why.push_back("path from " + names[spare[1]]);
            reasons.push_back(joined(why, ", or "));
        }
    }
};

/// Each of the three tests frees an edge that no other does. Some edge is
/// forced although both its ends have another neighbour.
std::optional<Forcing> draw_for_forced(Random& random) {
    // A matching is planted, since few graphs have one with all these parts.
    constexpr int count = 7;
    const Vertices lefts = random.order(count);
    const Vertices rights = random.order(count);
    std::set<Pair> pairs;
    for (int at = 1; at < count; ++at)
        pairs.emplace(lefts[at], rights[at]);
    while (pairs.size() < 13) {
        const int left = random.below(count);
        pairs.emplace(left, random.below(count));
    }
    std::vector<Edge> edges;
    for (const auto& [left, right] : pairs)
        edges.push_back({Left{left}, Right{right}});
    Forcing input{unmatched({count, count, edges})};
    TwoSides& sides = input.sides;
    for (int at = 1; at < count; ++at)
        sides.matching.pair(Left{lefts[at]}, Right{rights[at]});
    if (crossings(sides.graph) > 24 ||
        !find_augmenting_path(sides.graph, sides.matching).empty())
        return std::nullopt;
    const std::vector<Edge> forced = forced_edges(sides.graph, sides.matching);
    if (std::none_of(forced.begin(), forced.end(), [&](Edge edge) {
            return sides.neighbours(number(edge.left)).size() > 1 &&
                   sides.neighbours(sides.vertex_of(edge.right)).size() > 1;
        }))
        return std::nullopt;
    input.work_out();
    for (const std::string& reason :
         Names{"cycle", "path from u" + from_one(lefts[0]),
               "path from v" + from_one(rights[0])})
        if (std::count(input.reasons.begin(), input.reasons.end(), reason) == 0)
            return std::nullopt;
    return input;
}

} // namespace

Question forced_question(std::uint64_t seed) {
    const Forcing input = draw_until(seed, draw_for_forced, 1'000'000);
    const TwoSides& sides = input.sides;
    const auto called = [&](const Vertices& all) {
        return vertices_text(sides, all);
    };
    detail::MatcherState state = sides.state({});
    const Panel figure = graph_figure(sides, state, 330);
    state.forced = forced_edges(sides.graph, sides.matching);
    Grid table{
        .head =
            {"matched edge",
             "“forced”, “cycle”, or “path from …” with the unmatched vertex"},
        .given = 1};
    for (const Edge edge : state.matched) {
        const bool forced =
            std::count(state.forced.begin(), state.forced.end(), edge) > 0;
        table.rows.push_back(
            {sides.name(edge),
             forced ? "forced" : input.reasons[number(edge.left)]});
    }
    std::vector<Edge> from_right = state.matched;
    std::erase_if(from_right, [&](Edge edge) {
        return !sides.leads_to_unmatched(sides.vertex_of(edge.right));
    });
    const Grid data = neighbours_table(sides);
    const std::string cycles = joined(each(input.cycles, called), "; ");
    return {
        .text = "The thick edges are a maximum matching. An edge is forced if "
                "every maximum matching has it.",
        .figure = {figure},
        .data = {data},
        .parts = {{.marks = 2,
                   .asks = "An arc leads from each left vertex to every other "
                           "left vertex whose partner it could take. Say where "
                           "each vertex's arcs lead.",
                   .table = {data.head,
                             {titled("arcs to", each(input.arcs, called))},
                             1},
                   .marking = "Take off 1 for each wrong list."},
                  {.marks = 1,
                   .asks = "Give each strongly connected component of those "
                           "arcs that has more than one vertex.",
                   .answer = cycles},
                  {.marks = 6,
                   .asks = "A matched edge is not forced if it lies on an "
                           "alternating cycle, or on an alternating path from "
                           "an unmatched vertex. Decide each one.",
                   .table = table,
                   .marking = "1 for each row. Where a row has two reasons, "
                              "either is enough."}},
        .working = {
            {{graph_figure(sides, sides.state({}), 240)},
             "Each thin edge to a matched right vertex gives an arc, to that "
             "vertex's owner.\nThese can reach each other along arcs: " +
                 cycles +
                 ". So their matched edges lie on an alternating cycle."},
            {{with_title(graph_figure(sides, state, 240), "double: forced")},
             "Search from the unmatched left vertex, along thin and thick "
             "edges alternately. It reaches " +
                 called(last_search(sides)) +
                 ".\nSearch from the unmatched right vertex in the same way. "
                 "It passes " +
                 edges_text(sides, from_right) +
                 ".\nNone of the three tests finds " +
                 edges_text(sides, state.forced) + "."}}};
}

} // namespace firenet::problems::exam
