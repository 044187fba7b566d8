/// \file
/// Runs any of the course's methods under an observer of your own.
#pragma once

#include "firenet/detail/run_on_graph.hpp"
#include "firenet/reduction/segment_graph.hpp"
#include "firenet/search/greedy.hpp"
#include "firenet/search/naive_dfs.hpp"
#include "firenet/search/pruned_dfs.hpp"
#include "firenet/tuned/tuned.hpp"

namespace firenet {

/// Board to graph, graph to matching, matching to placement. The matcher is
/// given the graph and nothing else.
template <class Matcher>
Placement solve_on_graph(const Board& board, Matcher matcher) {
    const CellGraph reduced = segment_graph(board, Segments(board));
    const Matching matching = matcher(reduced.graph);
    return to_placement(reduced, matching);
}

/// Whether solve_tuned() runs this method.
constexpr bool is_tuned(Method method) {
    return detail::can(method, detail::has_threads);
}

/// The ideas that solve_tuned() uses for it.
constexpr TunedIdeas ideas_of(Method method) {
    const bool all = method == Method::tuned;
    return {.greedy = all, .nearby = all};
}

/// Runs a method under an observer. Chapter 8's methods tell it nothing: to
/// follow those, give tuned::match() a watcher.
template <class Observer>
Placement run_method(const Board& board, Method method, Rules rules,
                     Observer& observer) {
    switch (method) {
    case Method::first_fit:
        return first_fit(board, observer);
    case Method::least_attacking:
        return least_attacking(board, observer);
    case Method::rescored:
        return rescored(board, observer);
    case Method::naive_dfs:
        return naive_dfs(board, observer);
    case Method::pruned_dfs:
        return pruned_dfs(board, rules, observer);
    case Method::graph_search:
    case Method::kuhn:
    case Method::hopcroft_karp:
        return solve_on_graph(board, [&](const BipartiteGraph& graph) {
            return detail::run_on_graph(graph, method, observer);
        });
    case Method::push_relabel:
    case Method::tuned:
        break;
    }
    return solve_tuned(board, {.ideas = ideas_of(method)}).placement;
}

} // namespace firenet

// Nothing above needs this. Programs may rely on getting solve() from here.
#include "firenet/solve.hpp"
