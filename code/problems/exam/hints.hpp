/// \file
/// A task of "Your turn" as a question: its hints work the solution.
#pragma once

#include "problems/exam/writing.hpp"

namespace firenet::problems::exam {

/// A task's solution, in stages.
struct Hinted {
    std::vector<Panel> start;
    std::vector<std::vector<Move>> moves{}; ///< Of each stage.
    /// Each stage's hints, and its picture just before its last move. The last
    /// stage has the finished picture.
    std::vector<Diagram> working{};
};

/// Follows the hints to the end. A move whose id is in `ends` ends a stage.
Hinted follow_hints(const Task& task, std::uint64_t seed,
                    const Names& ends = {});

/// The vertices that some moves pick, in order, as places in `names`.
Vertices picked(const std::vector<Move>& moves, const Names& names);

/// The topic has the task's name, title and chapter.
Topic topic_of(const Task& task, Question (*set)(std::uint64_t seed));

} // namespace firenet::problems::exam
