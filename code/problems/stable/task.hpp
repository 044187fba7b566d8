/// \file
/// Chapter 16's task: make the proposals and the rejections.
#pragma once

#include "firenet/graph/stable_matching.hpp"
#include "problems/activity.hpp"

namespace firenet::problems::tasks {

Task deferred_acceptance();
/// The input on which it begins.
Preferences proposals_input(std::uint64_t seed);

} // namespace firenet::problems::tasks
