/// \file
/// A set of edges of which no two share a vertex.
#pragma once

#include "firenet/graph/bipartite_graph.hpp"

#include <optional>

namespace firenet {

/// Remembers each vertex's partner: the other end of its matched edge.
class Matching {
    Table<Left, std::optional<Right>> of_left_;
    Table<Right, std::optional<Left>> of_right_;
    int size_ = 0;

public:
    /// Starts with every vertex unmatched.
    explicit Matching(const BipartiteGraph& graph)
        : of_left_(graph.left_count()), of_right_(graph.right_count()) {}
    std::optional<Right> partner(Left left) const { return of_left_[left]; }
    std::optional<Left> partner(Right right) const { return of_right_[right]; }
    bool contains(Edge edge) const { return partner(edge.left) == edge.right; }
    /// The number of matched edges.
    int size() const { return size_; }

    /// Matches the two. Any former partner of either becomes unmatched.
    void pair(Left left, Right right) {
        unpair(left);
        if (const auto former = partner(right)) unpair(*former);
        of_left_[left] = right;
        of_right_[right] = left;
        ++size_;
    }

    /// Removes the matched edge at `left`, if there is one.
    void unpair(Left left) {
        if (!of_left_[left]) return;
        of_right_[*of_left_[left]].reset();
        of_left_[left].reset();
        --size_;
    }
};

} // namespace firenet
