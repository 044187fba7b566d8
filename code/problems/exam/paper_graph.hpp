/// \file
/// A small bipartite graph on paper.
#pragma once

#include "problems/exam/writing.hpp"
#include "problems/tasks/two_sides.hpp"

namespace firenet::problems::exam {

using tasks::TwoSides;

/// With nothing matched, and the names u1 and v1 and so on.
TwoSides unmatched(const BipartiteGraph& graph);

/// Each left vertex has from `least` to `most` neighbours, in rising order.
/// Nothing if some right vertex has none.
std::optional<TwoSides> scattered_graph(Random& random, int lefts, int rights,
                                        int least, int most);

/// How many pairs of edges cross in graph_figure().
int crossings(const BipartiteGraph& graph);

/// Two columns, with room for a short note outside each vertex. Shape i is
/// vertex i.
Panel graph_figure(const TwoSides& sides, const detail::MatcherState& state,
                   int width = 290, int pitch = 34);
void note_beside(Panel& figure, int vertex, const std::string& words);

/// Each left vertex's neighbours and, if anything is matched, its partner.
Grid neighbours_table(const TwoSides& sides);

/// Such as `u1, v2`, or `none`.
std::string vertices_text(const TwoSides& sides, const Vertices& vertices);
/// Such as `u1–v2, u2–v1`.
std::string edges_text(const TwoSides& sides, const std::vector<Edge>& edges);
std::string matching_text(const TwoSides& sides);
/// Such as `u3–v1–u1–v4`, from the edges of a path that are not matched.
std::string path_text(const TwoSides& sides, const std::vector<Edge>& path);

/// What the last failed search reaches, the left vertices first.
Vertices last_search(const TwoSides& sides);

/// One search of Kuhn's algorithm.
struct KuhnSearch {
    Left start;
    detail::MatcherState before; ///< With its path, and its marks as `rights`.
    std::vector<Left> dead_ends{};
    std::string words{};
};

/// Runs the lesson from the empty matching, and leaves its result in `sides`.
std::vector<KuhnSearch> kuhn_searches(TwoSides& sides);
/// A step for each search. Those that move nobody have no picture.
std::vector<Diagram> kuhn_working(const TwoSides& sides,
                                  const std::vector<KuhnSearch>& searches);

} // namespace firenet::problems::exam
