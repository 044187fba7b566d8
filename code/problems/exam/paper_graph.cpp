#include "problems/exam/paper_graph.hpp"

#include "firenet/draw/layouts.hpp"
#include "firenet/graph/hall.hpp"
#include "firenet/graph/kuhn.hpp"
#include "problems/exam/listener.hpp"

#include <algorithm>

namespace firenet::problems::exam {

TwoSides unmatched(const BipartiteGraph& graph) {
    return {graph,
            Matching(graph),
            {[](Left left) { return "u" + from_one(number(left)); },
             [](Right right) { return "v" + from_one(number(right)); }}};
}

std::optional<TwoSides> scattered_graph(Random& random, int lefts, int rights,
                                        int least, int most) {
    std::vector<Edge> edges;
    tasks::Selection met;
    for (int left = 0; left < lefts; ++left) {
        Vertices chosen = random.order(rights);
        chosen.resize(random.between(least, most));
        std::sort(chosen.begin(), chosen.end());
        for (const int right : chosen)
            edges.push_back({Left{left}, Right{right}});
        met.insert(chosen.begin(), chosen.end());
    }
    if (std::ssize(met) < rights) return std::nullopt;
    return unmatched({lefts, rights, edges});
}

int crossings(const BipartiteGraph& graph) {
    int count = 0;
    for (const Left upper : graph.lefts())
        for (const Left lower : graph.lefts())
            for (const Right one : graph.neighbours(upper))
                for (const Right other : graph.neighbours(lower))
                    count += upper < lower && one > other ? 1 : 0;
    return count;
}

Panel graph_figure(const TwoSides& sides, const detail::MatcherState& state,
                   int width, int pitch) {
    constexpr int margin = 32;
    const BipartiteGraph& graph = sides.graph;
    Panel panel{
        {width, pitch * std::max(graph.left_count(), graph.right_count())}};
    const Vertices shaded = sides.vertices_of(state.lefts, state.rights);
    const Names names = sides.names();
    for (int vertex = 0; vertex < sides.size(); ++vertex) {
        const bool left = sides.is_left(vertex);
        const int place = left ? vertex : number(sides.right_of(vertex));
        panel.shapes.push_back(
            {left ? Look::left : Look::right,
             {left ? margin : width - margin, place * pitch + pitch / 2},
             {32, 22},
             names[vertex],
             is_among(shaded, vertex)});
    }
    const auto has = [](const std::vector<Edge>& edges, Edge edge) {
        return std::count(edges.begin(), edges.end(), edge) > 0;
    };
    for (const Left left : graph.lefts())
        for (const Right right : graph.neighbours(left))
            join_sides(panel, number(left), sides.vertex_of(right),
                       has(state.forced, {left, right})    ? Stroke::doubled
                       : has(state.matched, {left, right}) ? Stroke::thick
                       : has(state.path, {left, right})    ? Stroke::dashed
                                                           : Stroke::thin);
    return panel;
}

void note_beside(Panel& figure, int vertex, const std::string& words) {
    const Shape shape = figure.shapes[vertex];
    figure.write({shape.centre.x + (shape.look == Look::left ? -25 : 25),
                  shape.centre.y},
                 words);
}

Grid neighbours_table(const TwoSides& sides) {
    const Names names = sides.names();
    Grid grid{{"vertex"}, {{"neighbours"}, {"partner"}}};
    for (const int left : up_to(sides.graph.left_count())) {
        const auto partner = sides.partner(left);
        grid.head.push_back(names[left]);
        grid.rows[0].push_back(vertices_text(sides, sides.neighbours(left)));
        grid.rows[1].push_back(partner ? names[*partner] : "none");
    }
    if (sides.matching.size() == 0) grid.rows.pop_back();
    return grid;
}

std::string vertices_text(const TwoSides& sides, const Vertices& vertices) {
    const Names names = sides.names();
    return listed(vertices, [&](int vertex) { return names[vertex]; });
}

std::string edges_text(const TwoSides& sides, const std::vector<Edge>& edges) {
    return listed(edges, [&](Edge edge) { return sides.name(edge); });
}

std::string matching_text(const TwoSides& sides) {
    return edges_text(sides, sides.state({}).matched);
}

std::string path_text(const TwoSides& sides, const std::vector<Edge>& path) {
    if (path.empty()) return "none";
    return joined(each(path, [&](Edge edge) { return sides.name(edge); }), "–");
}

Vertices last_search(const TwoSides& sides) {
    const Crowd crowd = find_crowd(sides.graph, sides.matching);
    return sides.vertices_of(crowd.members, crowd.neighbours);
}

std::vector<KuhnSearch> kuhn_searches(TwoSides& sides) {
    std::vector<KuhnSearch> all;
    Listener listener;
    listener.on<TryBegan>([&](TryBegan began) {
        all.push_back({began.start, sides.state({})});
    });
    listener.on<Followed>([&](Followed followed) {
        const auto [left, right] = followed.edge;
        const auto owner = sides.matching.partner(right);
        all.back().before.rights.push_back(right);
        add_line(all.back().words,
                 sides.called.left(left) + " asks for " +
                     sides.called.right(right) +
                     (owner ? ", whose owner is " + sides.called.left(*owner)
                            : ", which is unmatched") +
                     ".");
    });
    listener.on<DeadEnd>([&](DeadEnd dead) {
        all.back().dead_ends.push_back(dead.left);
        add_line(all.back().words, sides.called.left(dead.left) +
                                       " has no unmarked neighbour left.");
    });
    listener.on<Paired>([&](Paired paired) {
        std::vector<Edge>& path = all.back().before.path;
        path.insert(path.begin(), paired.edge);
        sides.matching.pair(paired.edge.left, paired.edge.right);
    });
    kuhn(sides.graph, listener);
    return all;
}

std::vector<Diagram> kuhn_working(const TwoSides& sides,
                                  const std::vector<KuhnSearch>& searches) {
    std::vector<Diagram> steps;
    for (const KuhnSearch& search : searches) {
        const std::vector<Edge>& path = search.before.path;
        Diagram step{{}, search.words};
        add_line(step.caption, path.empty() ? "The search fails."
                                            : "Augment along " +
                                                  path_text(sides, path) + ".");
        if (search.before.rights.size() > 1 || path.empty())
            step.panels = {with_title(graph_figure(sides, search.before, 215),
                                      path.empty()
                                          ? "shaded: marked"
                                          : "shaded: marked; dashed: joins")};
        steps.push_back(step);
    }
    return steps;
}

} // namespace firenet::problems::exam
