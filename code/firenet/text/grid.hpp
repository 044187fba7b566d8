/// \file
/// Rows, gathered into one board.
#pragma once

#include "firenet/text/lines.hpp"

namespace firenet::text {

/// A board and where it stood.
struct Grid {
    Sketch sketch;               ///< The cells.
    std::int64_t line = 0;       ///< Of its size, or else of its first row.
    bool has_blank_line = false; ///< Whether one came between its rows.
    std::optional<Diagnostic> warning{}; ///< If it may have been misread.
};

/// Reads the rows that a size line announces, or says what is wrong in `error`.
/// `size` has numbers, and is no longer in `lines`.
std::optional<Grid> read_sized_grid(Lines& lines, const Line& size,
                                    std::optional<Diagnostic>& error);

/// Reads rows up to a blank line, the final 0 or the end, or says what is wrong
/// in `error`. `first` is a copy of the next line, which is not blank.
std::optional<Grid> read_unsized_grid(Lines& lines, const Line& first,
                                      std::optional<Diagnostic>& error);

} // namespace firenet::text
