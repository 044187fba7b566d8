/// \file
/// What solve() is to a board, for a bipartite graph.
#pragma once

#include "firenet/detail/method_table.hpp"
#include "firenet/graph/matching.hpp"
#include "firenet/observer.hpp"

namespace firenet::detail {

/// What a run found.
struct GraphSolution {
    Matching matching; ///< Maximum, unless the budget halted the run.
    Budget budget;
};

/// Runs a method that has the ability `on_graph`. `max_steps` limits those that
/// are `limited`; 0 lifts it, and nothing allows a few seconds' worth.
GraphSolution solve_graph(const BipartiteGraph& graph, Method method,
                          std::optional<std::int64_t> max_steps);

} // namespace firenet::detail
