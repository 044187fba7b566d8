/// \file
/// What unmarking costs, and Kuhn's steps by size.
#include "chapters/book_facts.hpp"

namespace firenet::facts {
namespace {

/// Kuhn's search, with the choice of clearing each mark on the way back.
struct CallCount {
    const BipartiteGraph& graph;
    bool unmark;
    Matching matching{graph};
    Table<Right, bool> visited{};
    std::int64_t calls = 0;

    bool find_partner(Left left) {
        ++calls;
        for (const Right right : graph.neighbours(left)) {
            if (visited[right]) continue;
            visited[right] = true;
            const auto owner = matching.partner(right);
            if (!owner || find_partner(*owner)) {
                matching.pair(left, right);
                return true;
            }
            if (unmark) visited[right] = false;
        }
        return false;
    }

    std::int64_t total() {
        for (const Left left : graph.lefts()) {
            visited = Table<Right, bool>(graph.right_count());
            find_partner(left);
        }
        return calls;
    }
};

const Experiment unmarking("unmarking", [] {
    Rows rows{{"open board", "calls, marks kept", "calls, unmarking"}};
    for (const int columns : {3, 5, 7, 9}) {
        const BipartiteGraph graph = graph_of(Board(columns + 1, columns));
        rows.push_back({grouped(columns + 1) + "×" + grouped(columns),
                        grouped(CallCount{graph, false}.total()),
                        grouped(CallCount{graph, true}.total())});
    }
    return rows;
});

const Experiment kuhn_growth("kuhn-growth", [] {
    Rows rows{
        {"size", "edges looked at, 20% walls", "edges looked at, no walls"}};
    for (const int side : {7, 14, 50, 100, 200})
        rows.push_back(
            {square(side), grouped(median_steps(side, {Method::kuhn})),
             grouped(solve(Board(side, side), {Method::kuhn}).steps)});
    return rows;
});

} // namespace
} // namespace firenet::facts
