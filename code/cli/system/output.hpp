/// \file
/// Standard output and standard error.
#pragma once

#include <string_view>

namespace firenet::cli {

/// Writes to standard output. Throws a Failure if that cannot be done.
void print(std::string_view text);

/// Sends on what print() has buffered. Throws as print() does.
void flush();

/// Writes a line to standard error, after all that was printed so far.
void complain(std::string_view text);

/// Whether standard output is a terminal and `NO_COLOR` is not set.
bool wants_colour();

} // namespace firenet::cli
