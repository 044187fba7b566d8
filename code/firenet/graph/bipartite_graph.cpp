#include "firenet/graph/bipartite_graph.hpp"

#include <numeric>

namespace firenet {

BipartiteGraph::BipartiteGraph(int left_count, int right_count,
                               const std::vector<Edge>& edges)
    : right_count_(right_count), lists_(edges.size()), starts_(left_count + 1) {
    for (const Edge edge : edges)
        ++starts_[number(edge.left)];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    // Each entry now marks its list's end, and retreats as the list is filled.
    for (auto at = std::ssize(edges) - 1; at >= 0; --at) {
        const int place = --starts_[number(edges[at].left)];
        lists_[place] = edges[at].right;
    }
}

} // namespace firenet
