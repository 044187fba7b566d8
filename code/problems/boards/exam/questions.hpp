/// \file
/// The questions of chapters 1 to 9.
#pragma once

#include "problems/exam/question.hpp"

namespace firenet::problems::exam {

// On the board itself, in searches.cpp and pruning.cpp.
Question greedy_question(std::uint64_t seed);
Question naive_question(std::uint64_t seed);
Question pruned_question(std::uint64_t seed);

// On the board and its graph, in segments.cpp.
Question reduction_question(std::uint64_t seed);
Question augment_question(std::uint64_t seed);
Question cover_question(std::uint64_t seed);
Question levels_question(std::uint64_t seed);

// On a graph alone, in matchers.cpp and forced.cpp.
Question kuhn_question(std::uint64_t seed);
Question phases_question(std::uint64_t seed);
Question pushing_question(std::uint64_t seed);
Question forced_question(std::uint64_t seed);

} // namespace firenet::problems::exam
