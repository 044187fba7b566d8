/// \file
/// The boards that a command line names.
#pragma once

#include "firenet/text/reader.hpp"
#include "cli/command_line.hpp"

namespace firenet::cli {

/// `[FILE...]`, `--open`, `--wall` and `--pit`.
struct Input {
    std::vector<std::string> files;
    std::optional<std::string> open;
    std::optional<std::string> wall;
    std::optional<std::string> pit;
    std::string blockhouse; ///< Set to `B` by a command that takes placements.

    /// The options that fill this in. It must outlive them.
    std::vector<Option> options();
};

/// Is given each board and its place, as `FILE:LINE:COLUMN`.
using BoardVisitor =
    std::function<void(const Sketch& sketch, const std::string& place)>;

/// Reads every file, or standard input, one board at a time. Prints warnings,
/// and throws a Failure at the first error.
void for_each_board(const Input& input, const BoardVisitor& visit);

} // namespace firenet::cli
