/// \file
/// Boards and scenes as JSON, for the pages that draw them in a browser. A cell
/// is given by its index, and a segment by its number. With it come the general
/// json::text(), json::object() and json::array().
#pragma once

#include "firenet/detail/json_writer.hpp"
#include "firenet/draw/scene.hpp"

#include <string>

namespace firenet::json {

/// The most rows, and the most columns, that a page draws.
inline constexpr int max_side = 24;
/// The most scenes that a page keeps of one run.
inline constexpr int max_scenes = 2000;

/// Why a page cannot draw this board, or nothing if it can.
std::optional<std::string> too_large(const Board& board);

/// An array of the cells' indices.
std::string cells(const Board& board, const std::vector<Cell>& list);

/// What stays still from scene to scene: the cells and the segments.
std::string layout(const Board& board);

/// An array of scenes.
std::string scenes(const Board& board, const std::vector<Scene>& list);

} // namespace firenet::json
