/// \file
/// The phases of Hopcroft-Karp, as the lesson runs them.
#pragma once

#include "problems/exam/paper_graph.hpp"

namespace firenet::problems::exam {

struct MatchingPhase {
    detail::MatcherState before;    ///< With the edges of all its paths.
    std::vector<Vertices> levels{}; ///< Up to the last.
    std::vector<std::vector<Edge>> paths{};
    std::string words{}; ///< What the searches do.
};

/// Goes on from the matching of `sides`, and leaves the result there.
std::vector<MatchingPhase> matching_phases(TwoSides& sides);

} // namespace firenet::problems::exam
