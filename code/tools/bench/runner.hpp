/// \file
/// Runs trials, checks their counts and takes their medians.
#pragma once

#include "tools/bench/recording.hpp"

namespace firenet::bench {

/// How many trials a quick solver gets on a board.
inline constexpr int most_trials = 5;

/// Solvers to compare, and how long to spend on them.
struct Contest {
    std::string experiment;
    std::vector<std::string> solvers;
    int limit = 3000;      ///< In milliseconds.
    int fewest_trials = 1; ///< What the slowest solvers get.
    int peer_limit = 0;    ///< Unless 0, the peers' own limit.
};

/// Gathers a recording.
class Runner {
public:
    /// Throws a Failure if a peer is missing.
    Runner();

    /// Whether the solver `released` was built.
    static bool has_released();

    /// Gives the solvers and the boards their trials in turn, so that a busy
    /// spell falls on them all. Throws a Failure if an exact solver's count is
    /// not the one that was proved. Requires a board.
    void run(const Contest& contest, const std::vector<BoardId>& boards);

    const Recording& recording() const { return recording_; }
    /// The time of the trial that proved a board's count, in milliseconds.
    double proof_time(const BoardId& board);

private:
    Result trial(const Contest& contest, const BoardId& board,
                 const std::string& solver);
    /// The count that the tuned solver finds and its certificate proves. The
    /// first time for a board, that trial joins the experiment `proofs`.
    std::int64_t proved_count(const BoardId& board);

    Recording recording_;
    std::vector<std::pair<BoardId, std::int64_t>> proved_;
};

} // namespace firenet::bench
