/// \file
/// What the tuned matcher tells its watcher, so that a run can be drawn.
#pragma once

#include "firenet/tuned/flat_graph.hpp"

#include <cstdint>
#include <functional>
#include <variant>
#include <vector>

namespace firenet::tuned {

/// The greedy pass has served a left vertex.
struct Served {
    int left;
    int right; ///< Its partner, or `none`.
};

/// How one nearby search ended.
enum class Outcome { gained, hopeless, gave_up };

/// A nearby search is over, and has flipped its path if it found one.
struct Searched {
    int start;
    Outcome outcome;
    const Partners* partners;
};

/// Every label has been made exact.
struct Relabelled {
    /// For each right vertex, its label, or `none` if it is unreachable.
    std::vector<int> labels;
};

/// A waiting vertex has chosen where to push.
struct Chose {
    int left;
    int right; ///< `none` if `left` is hopeless.
    int label; ///< What the label of `right` has become, as in Relabelled.
};

/// Anything that the matcher reports.
using Event = std::variant<Served, Searched, Relabelled, Chose>;

/// Is given each event, with the number of steps so far.
using Watcher = std::function<void(const Event&, std::int64_t steps)>;

} // namespace firenet::tuned
