/// \file
/// The text of `--help`. It is ours and not CLI11's, whose layout differs
/// between versions, because the manual quotes it.
#pragma once

#include "cli/command_line.hpp"

namespace firenet::cli {

/// The help of a program or command that people type as `typed`.
std::string help_text(const Program& program, const std::string& typed);

} // namespace firenet::cli
