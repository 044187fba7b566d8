/// \file
/// Asking for memory before it is needed.
#pragma once

#include "firenet/tuned/flat_graph.hpp"

#include <limits>

namespace firenet::detail {

/// Asks for memory that will be wanted soon. That changes no result, so g++
/// would drop any call that it did not inline.
[[gnu::always_inline]] inline void prefetch([[maybe_unused]] const int* place) {
#ifdef __GNUC__
    __builtin_prefetch(place);
#endif
}

/// Prefetches the neighbours of vertices that come a little after `at`.
[[gnu::always_inline]] inline void
look_ahead(const tuned::FlatGraph& graph, std::span<const int> list, int at) {
    constexpr int distance = 8;
    constexpr std::size_t ints_per_cache_line = 16;
    constexpr std::size_t enough = 512; // The processor then sees the pattern.
    if (std::ssize(list) - at <= 2 * distance) return;
    prefetch(&graph.starts[list[at + 2 * distance]]);
    const auto soon = graph.neighbours(list[at + distance]);
    for (std::size_t edge = 0; edge < std::min(soon.size(), enough);
         edge += ints_per_cache_line)
        prefetch(&soon[edge]);
    prefetch(soon.data() + soon.size());
}

/// Keeps an array fetched for some way below a place that moves down it, for
/// work that reads all round that place.
class Sweep {
public:
    /// `lead` is how far below, in elements.
    Sweep(const int* array, int lead) : array_(array), lead_(lead) {}

    /// After a long jump, most of what was passed over is skipped.
    [[gnu::always_inline]] void move_to(int place) {
        constexpr int ints_per_cache_line = 16;
        constexpr int most = 32 * ints_per_cache_line;
        const int target = std::max(place - lead_, 0);
        for (next_ = std::min(next_, std::min(target + most, place));
             next_ > target; next_ -= ints_per_cache_line)
            prefetch(array_ + next_);
    }

private:
    const int* array_;
    int lead_;
    int next_ = std::numeric_limits<int>::max();
};

} // namespace firenet::detail
