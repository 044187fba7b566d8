/// \file
/// Chapter 10's task: find a Hall violator.
#pragma once

#include "problems/activity.hpp"
#include "problems/tasks/two_sides.hpp"

namespace firenet::problems::tasks {

Task hall();
/// The input on which it begins.
TwoSides hall_input(std::uint64_t seed);

} // namespace firenet::problems::tasks
