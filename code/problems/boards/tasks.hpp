/// \file
/// The tasks of chapters 5, 6 and 7.
#pragma once

#include "problems/activity.hpp"
#include "problems/boards/task_board.hpp"

namespace firenet::problems::tasks {

Task augment();
Task cover();
Task levels();

/// The input on which each of them begins.
TaskBoard augment_input(std::uint64_t seed);
TaskBoard cover_input(std::uint64_t seed);
TaskBoard levels_input(std::uint64_t seed);

} // namespace firenet::problems::tasks
