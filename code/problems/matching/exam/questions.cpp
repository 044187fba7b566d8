/// \file
/// Chapter 10's question on Hall's theorem.
#include "problems/exam/hints.hpp"
#include "problems/exam/paper_graph.hpp"
#include "problems/matching/task.hpp"

namespace firenet::problems::exam {
namespace {

/// A seed of the task whose picture has few crossings.
std::optional<std::uint64_t> draw_clear_seed(Random& random) {
    const std::uint64_t seed = random.between(0, INT32_MAX);
    if (crossings(tasks::hall_input(seed).graph) > 28) return std::nullopt;
    return seed;
}

Question hall_question(std::uint64_t any_seed) {
    const std::uint64_t seed = draw_until(any_seed, draw_clear_seed);
    const TwoSides sides = tasks::hall_input(seed);
    Hinted hinted = follow_hints(tasks::hall(), seed);
    const Vertices reached = last_search(sides);
    Vertices members;
    Vertices neighbours;
    for (const int vertex : reached)
        (sides.is_left(vertex) ? members : neighbours).push_back(vertex);
    Vertices ends; // Of the edges that would give a perfect matching.
    int spare = 0;
    for (const Right right : sides.graph.rights()) {
        const int vertex = sides.vertex_of(right);
        if (sides.leads_to_unmatched(vertex)) ends.push_back(vertex);
        if (!sides.partner(vertex)) spare = vertex;
    }
    hinted.working[0].panels = {graph_figure(
        sides, sides.state({reached.begin(), reached.end()}), 340)};
    return {
        .text = "The thick edges are a maximum matching, and one left vertex "
                "is unmatched. The table has the same edges as the picture.",
        .figure = {graph_figure(sides, sides.state({}), 420, 46)},
        .data = {neighbours_table(sides)},
        .parts =
            {{.marks = 4,
              .asks = "Find a Hall violator S among the left vertices. Give S "
                      "and N(S).",
              .answer = "S = {" + vertices_text(sides, members) +
                        "}; N(S) = {" + vertices_text(sides, neighbours) + "}",
              .lines = 2,
              .marking = "3 for S, and 1 for its N(S).",
              .others =
                  "Any S with |N(S)| < |S| is right: collect its neighbours "
                  "from the table, and count. Every such S contains this one."},
             {.marks = 1,
              .asks = "Say why your S shows that the graph has no perfect "
                      "matching.",
              .answer = "The members of S would each need a different partner "
                        "in N(S), which has too few.",
              .lines = 2},
             {.marks = 2,
              .asks =
                  "Add one edge, so that the graph has a perfect matching. It "
                  "must not be the edge between the two unmatched vertices.",
              .answer = sides.name(sides.edge(
                  members[sides.partner(members[0]) ? 0 : 1], spare)),
              .marking = "1 if its left end is in S and its right end is "
                         "outside N(S), and 1 if it works. The edge between "
                         "the two unmatched vertices earns 0.",
              .others =
                  "Any other edge works exactly when its left end is one of " +
                  vertices_text(sides, members) +
                  ", and its right end is one of " +
                  vertices_text(sides, ends) + "."}},
        .working = {
            hinted.working[0],
            {{},
             "An alternating path from the unmatched left vertex reaches every "
             "member of S. So an edge from any member to the unmatched " +
                 vertices_text(sides, {spare}) +
                 " completes an augmenting path."}}};
}

} // namespace

std::vector<Topic> matching_questions() {
    return {topic_of(tasks::hall(), hall_question)};
}

} // namespace firenet::problems::exam
