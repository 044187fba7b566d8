/// \file
/// Between the scenes of a board and those of its segment graph.
#pragma once

#include "firenet/detail/draw/graph_scene.hpp"
#include "firenet/draw/scene.hpp"

namespace firenet::detail {

/// R1 and C1 and so on.
VertexNames segment_names();

/// Each open cell becomes its edge. Other cells have none, and are left out.
GraphScene to_graph_scene(const Board& board, const Segments& segments,
                          const Scene& scene);

/// Each edge becomes its cell.
Scene to_board_scene(const Segments& segments, const GraphScene& scene);

/// The caption of a board's last scene.
std::string board_ending(std::int64_t blockhouses, bool best);

} // namespace firenet::detail
