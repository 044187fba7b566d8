/// \file
/// The boards that a command line names.
#pragma once

#include "firenet/text/reader.hpp"

namespace firenet::cli {

/// `[FILE...]`, `--open`, `--wall` and `--pit`.
struct BoardInput {
    std::vector<std::string> files;
    std::optional<std::string> open;
    std::optional<std::string> wall;
    std::optional<std::string> pit;
    std::string blockhouse; ///< Set to `B` by a command that takes placements.
};

/// Is given each board and its place, as `FILE:LINE:COLUMN`.
using BoardVisitor =
    std::function<void(const Sketch& sketch, const std::string& place)>;

/// Reads one board at a time. Prints warnings, and throws a Failure at the
/// first error.
void for_each_board(const BoardInput& input, const BoardVisitor& visit);

} // namespace firenet::cli
