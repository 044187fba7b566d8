/// \file
/// Compiled ahead of an exercise's file, to start the guard and to hand its
/// functions to their check.
#pragma once

#include <vector>

// Before release 15, libstdc++ checks the index of every vector but this one.
#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE >= 12 && _GLIBCXX_RELEASE < 15
template <>
constexpr std::_Bit_reference std::vector<bool>::operator[](size_type index) {
    __glibcxx_assert(index < size());
    return begin()[static_cast<difference_type>(index)];
}
template <>
constexpr bool std::vector<bool>::operator[](size_type index) const {
    __glibcxx_assert(index < size());
    return begin()[static_cast<difference_type>(index)];
}
#endif

#include "entries/kit_functions.hpp"
#include "tools/grader/checking/guard.hpp"

// The guard starts in the learner's own unit, since not every linker orders the
// constructors of different units. Within one, globals are made in order.
namespace firenet::check::start_up {

[[maybe_unused]] static const bool ahead_of_globals = stand_guard();

/// A compiler may run constructor functions, and make a template's globals,
/// before the ordinary globals.
[[gnu::constructor(101)]] static void ahead_of_the_rest() {
    stand_guard();
}

} // namespace firenet::check::start_up
