/// \file
/// The commands of `firenet`, one source file each.
#pragma once

#include "cli/command_line.hpp"

namespace firenet::cli {

/// `firenet solve`
Program solve_command();

/// `firenet check`
Program check_command();

/// `firenet explain`
Program explain_command();

/// `firenet generate`
Program generate_command();

/// `firenet judge`
Program judge_command();

} // namespace firenet::cli
