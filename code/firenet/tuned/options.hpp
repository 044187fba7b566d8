/// \file
/// What a caller may ask of the tuned solver.
#pragma once

#include <cstdint>
#include <functional>
#include <string_view>

namespace firenet {

/// The ideas that can be switched off, to measure what each is worth. The count
/// is the same without them.
struct TunedIdeas {
    bool greedy = true;  ///< Start from a greedy matching.
    bool nearby = true;  ///< Try cheap searches before push-relabel.
    bool scatter = true; ///< Has no effect.
    bool swap = true;    ///< Let the side on which fewer wait do the pushing.
    bool tolls = true;   ///< After a poor round, make long segments dear.
    bool dive = true;    ///< Follow the nearby searches with depth-first ones.
};

/// How solve_tuned() should work.
struct TunedOptions {
    int threads = 1;    ///< The most threads to use, the caller's included.
    bool cover = false; ///< Whether to find the cover too.
    /// Told how far each stage has got, from 0 to 1, on the calling thread.
    std::function<void(std::string_view stage, double fraction)> progress{};
    TunedIdeas ideas{};
    /// Unless 0: stop soon after this many steps. A result with more steps is
    /// legal, but perhaps not best, and has no cover.
    std::int64_t max_steps = 0;

    /// Calls `progress`, if there is one.
    void report(std::string_view stage, double fraction) const {
        if (progress) progress(stage, fraction);
    }
};

} // namespace firenet
