/// \file
/// Chapter 11's question on path covers.
#include "firenet/draw/network_layout.hpp"
#include "firenet/graph/path_cover.hpp"
#include "problems/exam/paper_graph.hpp"

#include <algorithm>

namespace firenet::problems::exam {
namespace {

/// A DAG of seven vertices and eight arcs, in which every vertex has an arc.
/// It needs three paths, and Kuhn's algorithm must move an owner to find them.
/// The cover has vertices of both sides. The searches make 8 to 11 marks.
std::optional<Graph> draw_for_paths(Random& random) {
    constexpr int count = 7;
    Graph arcs(count);
    tasks::Selection met;
    int added = 0;
    for (const int pair : random.order(count * count)) {
        const int from = pair / count;
        const int to = pair % count;
        if (added == 8 || !within(to - from, 1, 4)) continue;
        arcs[from].push_back(to);
        std::sort(arcs[from].begin(), arcs[from].end());
        met.insert({from, to});
        ++added;
    }
    TwoSides sides = unmatched(split_graph(arcs));
    const std::vector<KuhnSearch> searches = kuhn_searches(sides);
    const VertexCover cover = minimum_cover(sides.graph, sides.matching);
    Amount marks = 0;
    for (const KuhnSearch& search : searches)
        marks += std::ssize(search.before.rights);
    if (met.size() < count || !within(marks, 8, 11) ||
        sides.matching.size() != 4 || cover.lefts.empty() ||
        cover.rights.empty() ||
        std::none_of(
            searches.begin(), searches.end(),
            [](const KuhnSearch& it) { return it.before.path.size() > 1; }))
        return std::nullopt;
    return arcs;
}

Question paths_question(std::uint64_t seed) {
    const Graph arcs = draw_until(seed, draw_for_paths);
    TwoSides sides = unmatched(split_graph(arcs));
    Panel vertices = graph_figure(sides, {}, 240);
    vertices.lines.clear();
    std::vector<KuhnSearch> searches = kuhn_searches(sides);
    std::erase_if(searches, [&](const KuhnSearch& search) {
        return arcs[number(search.start)].empty();
    });
    NetworkPlan plan{each(up_to(arcs.size()), from_one)};
    for (const int from : up_to(arcs.size()))
        for (const int to : arcs[from])
            plan.links.push_back({from, to});
    const NetworkLayout layout(plan);
    const auto figure = [&](const Matching& used) {
        Panel panel = layout.panel();
        for (const Link& link : plan.links)
            layout.join(panel, link.from, link.to,
                        used.contains({Left{link.from}, Right{link.to}})
                            ? Stroke::thick
                            : Stroke::thin);
        return panel;
    };
    const VertexCover cover = minimum_cover(sides.graph, sides.matching);
    const auto path = [](const Vertices& all) {
        return joined(each(all, from_one), "→");
    };
    Question question{
        .text = "Find a minimum path cover of this DAG. In its split graph, "
                "the arc from 1 to " +
                from_one(arcs[0][0]) + " is the edge u1–v" +
                from_one(arcs[0][0]) + ".",
        .figure = {figure(Matching(sides.graph))},
        .spares = {vertices},
        .data = {lists_table(arcs, "arcs to")},
        .parts = {{.marks = 3,
                   .asks = "Run Kuhn's algorithm on the split graph, from the "
                           "empty matching. Take the starts, and each vertex's "
                           "neighbours, from the lowest number up. List the "
                           "edges of the final matching.",
                   .answer = matching_text(sides),
                   .marking =
                       "3 for this matching. 2 for another maximum matching."},
                  {.marks = 2,
                   .asks = "Give the paths that your matching stands for.",
                   .answer = joined(
                       each(to_paths(sides.graph, sides.matching), path), "; "),
                   .marking = "1 for joining the arcs, and 1 for having every "
                              "vertex, even one that is a path by itself."},
                  {.marks = 3,
                   .asks =
                       "Give a minimum vertex cover of the split graph. Say "
                       "why it proves that no path cover has fewer paths.",
                   .answer =
                       vertices_text(sides, sides.vertices_of(cover.lefts,
                                                              cover.rights)) +
                       ". The arcs of any path cover are a matching, so there "
                       "are at most 4. That leaves at least 7 − 4 = 3 paths.",
                   .lines = 3,
                   .marking = "2 for the cover, and 1 for the reason.",
                   .others = "Any 4 vertices are right if, for each arc from a "
                             "to b, they include ua or vb."}},
        .working = kuhn_working(sides, searches)};
    question.working.push_back(
        {{figure(sides.matching)},
         "Each matched edge is a thick arc of a path.\nThe search from all "
         "unmatched left vertices reaches " +
             vertices_text(sides, last_search(sides)) +
             ". The cover has the right vertices among those, and the other "
             "left vertices."});
    return question;
}

} // namespace

std::vector<Topic> paths_questions() {
    return {{"path-cover", "Find a minimum path cover", "11-independent-sets",
             paths_question}};
}

} // namespace firenet::problems::exam
