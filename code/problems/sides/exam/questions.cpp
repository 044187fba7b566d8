/// \file
/// Chapter 10's questions on two sides: one graph has them, and one has not.
#include "firenet/draw/layouts.hpp"
#include "firenet/graph/two_colouring.hpp"
#include "problems/exam/hints.hpp"
#include "problems/exam/listener.hpp"
#include "problems/sides/task.hpp"
#include "problems/sides/task_colouring.hpp"

#include <algorithm>

namespace firenet::problems::exam {
namespace {

Panel ring_figure(const Graph& graph) {
    Panel panel = ring_panel(each(up_to(graph.size()), from_one));
    for (const int at : up_to(graph.size()))
        for (const int other : graph[at])
            if (at < other) join(panel, at, other, Stroke::thin, false);
    return panel;
}

Question odd_cycle_question(std::uint64_t seed) {
    const Graph graph = draw_until(seed, tasks::draw_for_odd_cycle);
    Hinted hinted = follow_hints(tasks::odd_cycle(), seed, {"cycle"});
    for (Diagram& step : hinted.working)
        step.panels[0].title = "boxes: side 0";
    const Vertices cycle =
        picked(hinted.moves.back(), each(up_to(graph.size()), from_one));
    return {
        .text = "This graph is not bipartite. The table has the same edges as "
                "the picture.",
        .figure = {ring_figure(graph)},
        .spares = {ring_figure(graph)},
        .data = {lists_table(graph, "neighbours")},
        .parts =
            {{.marks = 4,
              .asks = "Give an odd cycle, as its vertices in order. "
                      "Two-colouring will lead you to one.",
              .answer = joined(each(cycle, from_one), "–"),
              .marking = "4 for an odd cycle. 2 for a two-colouring that finds "
                         "an edge with both ends on one side, but no cycle.",
              .others =
                  "Any odd cycle is right. Check in the table that each step "
                  "is an edge, and count 5, 7 or 9 different vertices."},
             {.marks = 2,
              .asks =
                  "Say why an odd cycle proves that a graph is not bipartite.",
              .answer = "Every edge of a bipartite graph changes the side. "
                        "After an odd number of edges we would be on the other "
                        "side, but a cycle ends where it began.",
              .lines = 3,
              .marking = "1 for each sentence."}},
        .working = hinted.working};
}

/// Up to nine edges between two hidden sides of nine vertices. They make two
/// connected components, of three vertices or more.
std::optional<Graph> draw_for_colouring(Random& random) {
    constexpr int count = 9;
    const Vertices place = random.order(count);
    const int first_size = 3 + random.below(2);
    Graph graph(count);
    int edges = 0;
    for (const int pair : random.order(count * count)) {
        const int one = pair / count;
        const int other = pair % count;
        if (edges == 9 || one % 2 == 0 || other % 2 == 1 ||
            (one < first_size) != (other < first_size))
            continue;
        graph[place[one]].push_back(place[other]);
        graph[place[other]].push_back(place[one]);
        ++edges;
    }
    for (Vertices& neighbours : graph) {
        if (neighbours.empty()) return std::nullopt;
        std::sort(neighbours.begin(), neighbours.end());
    }
    return graph;
}

Question colouring_question(std::uint64_t seed) {
    const Graph graph = draw_until(seed, draw_for_colouring);
    const Vertices all = up_to(graph.size());
    Listener listener;
    detail::TwoColouring<Listener> search{graph, listener};
    std::vector<Vertices> queues;
    Vertices component(graph.size());
    Names parents(graph.size(), "–");
    std::vector<Diagram> working;
    listener.on<detail::Colouring>([&](const detail::Colouring& event) {
        if (event.kind == detail::Colouring::started) {
            queues.emplace_back();
            working.push_back(
                {{}, "Start at " + from_one(event.vertex) + ", on side 0."});
        } else if (event.kind == detail::Colouring::coloured) {
            parents[event.other] = from_one(event.vertex);
            add_line(working.back().caption,
                     from_one(event.vertex) + " puts " + from_one(event.other) +
                         " on side " + text(search.side[event.other]) + ".");
        } else {
            return;
        }
        queues.back().push_back(event.other);
        component[event.other] = static_cast<int>(queues.size());
    });
    search.colour_all();
    Panel coloured = with_title(ring_figure(graph), "shaded: side 1");
    for (const int at : all)
        coloured.shapes[at].shaded = search.side[at] == 1;
    working.back().panels = {coloured};

    // One pair of each kind. Both have their ends on one side.
    std::map<bool, Pair> pairs;
    Random random(seed);
    const Vertices order = random.order(static_cast<int>(graph.size()));
    for (const int one : order)
        for (const int other : order)
            if (one < other && search.side[one] == search.side[other])
                pairs.try_emplace(component[one] == component[other], one,
                                  other);
    Grid added{.head = {"new edge", "is it still bipartite, and why?"},
               .given = 1};
    for (const auto& [together, pair] : pairs)
        added.rows.push_back(
            {from_one(pair.first) + "–" + from_one(pair.second),
             together ? "No: a path already forces its ends onto one side."
                      : "Yes: it joins two components, and one can swap its "
                        "sides."});
    std::sort(added.rows.begin(), added.rows.end());
    const auto queue = [](const Vertices& some) {
        return listed(some, from_one);
    };
    return {
        .text =
            "Two-colour this graph by breadth-first search. Each search starts "
            "at the lowest-numbered vertex that has no side yet, and puts it "
            "on side 0. Take neighbours from the lowest number up.",
        .figure = {ring_figure(graph)},
        .data = {lists_table(graph, "neighbours")},
        .parts =
            {{.marks = 2,
              .asks = "For each search, list the vertices in the order that "
                      "they join the queue.",
              .answer = joined(each(queues, queue), "; "),
              .lines = 2,
              .marking = "1 for each search."},
             {.marks = 3,
              .asks =
                  "Give each vertex's side and parent. A start has no parent.",
              .table = {titled("vertex", each(all, from_one)),
                        {titled("side", each(search.side, text)),
                         titled("parent", parents)},
                        1},
              .marking = "1 for the sides. 2 for the parents, less 1 for each "
                         "that is wrong."},
             {.marks = 2,
              .asks = "Add only one of these edges at a time. Is the graph "
                      "still bipartite? Say why.",
              .table = added,
              .lines = 2,
              .marking = "1 for each row, with its reason.",
              .others = "An odd cycle through the new edge is also a reason "
                        "for “no”, and two sides are a reason for “yes”."}},
        .working = working};
}

} // namespace

std::vector<Topic> sides_questions() {
    return {{"two-colouring", "Two-colour a graph", "10-any-graph",
             colouring_question},
            topic_of(tasks::odd_cycle(), odd_cycle_question)};
}

} // namespace firenet::problems::exam
