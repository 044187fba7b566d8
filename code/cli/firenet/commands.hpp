/// \file
/// The commands of `firenet`, one source file each. A command's callback owns
/// what its options fill in.
#pragma once

#include "cli/run_main.hpp"

namespace firenet::cli {

void add_solve(CLI::App& firenet);
void add_check(CLI::App& firenet);
void add_explain(CLI::App& firenet);
void add_generate(CLI::App& firenet);
void add_judge(CLI::App& firenet);
void add_match(CLI::App& firenet);

} // namespace firenet::cli
