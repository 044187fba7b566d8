/// \file
/// Recognises a known mistake by the answers that it gives.
#pragma once

#include "cli/mistakes.hpp"
#include "cli/judge/trial.hpp"

namespace firenet::cli::judge {

/// Runs the program on a few hundred more boards, and returns the mistakes that
/// best explain its answers: several if they tie, none if none fits well.
/// Requires that it answered `failed` wrongly.
std::vector<const Mistake*> likely_mistakes(const Subject& subject,
                                            const Board& failed, int max_size);

} // namespace firenet::cli::judge
