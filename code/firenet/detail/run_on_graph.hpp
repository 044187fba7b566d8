/// \file
/// Runs a method that needs no board.
#pragma once

#include "firenet/detail/method_table.hpp"
#include "firenet/graph/hopcroft_karp.hpp"
#include "firenet/graph/kuhn.hpp"
#include "firenet/graph/matching_search.hpp"

namespace firenet::detail {

/// Requires a method with the ability `on_graph`.
template <class Observer>
Matching run_on_graph(const BipartiteGraph& graph, Method method,
                      Observer& observer) {
    if (method == Method::graph_search) return matching_search(graph, observer);
    if (method == Method::kuhn) return kuhn(graph, observer);
    return hopcroft_karp(graph, observer);
}

} // namespace firenet::detail
