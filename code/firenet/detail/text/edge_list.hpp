/// \file
/// Reads a bipartite graph: `L R M`, then M pairs `a b`.
#pragma once

#include "firenet/graph/bipartite_graph.hpp"
#include "firenet/text/reader.hpp"

#include <variant>

namespace firenet::detail {

/// The most vertices on a side of an edge list.
inline constexpr int max_listed_vertices = 1'000'000'000;
/// The most edges in an edge list, repeats included.
inline constexpr int max_listed_edges = 100'000'000;

/// A graph, with the way back to the numbers in its file. A side that is large
/// and far outnumbers the edges keeps only the vertices that have one, in
/// order, so memory follows the input's length whatever its header says.
struct ListedGraph {
    BipartiteGraph graph; ///< Each edge once, in the order first listed.
    int left_count = 0;   ///< As the header has it.
    int right_count = 0;  ///< As the header has it.
    Table<Left, int> left_numbers;
    Table<Right, int> right_numbers;
};

/// Reads to the end of the input, or to its first fault. Vertices count from
/// `first`, which is 0 or 1.
std::variant<ListedGraph, Diagnostic> read_edge_list(ByteSource source,
                                                     int first);

} // namespace firenet::detail
