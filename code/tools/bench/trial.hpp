/// \file
/// One solver on one board, in a process of its own. So every trial starts with
/// fresh memory, has its own peak, and can be stopped.
#pragma once

#include "cli/system/exit_status.hpp"
#include "firenet/board/board.hpp"

#include <cstdint>
#include <string>

namespace firenet::bench {

/// What a solver reports.
struct Answer {
    /// It gave up, or it only builds a graph.
    static constexpr std::int64_t no_count = -1;

    std::int64_t count = no_count;
    double milliseconds = 0;
    /// The process's peak memory; if 0, it is read when the solver returns.
    std::int64_t peak_bytes = 0;
};

/// The calling thread's processor time leaves out waiting for a core.
enum class Clock { processor, wall };

/// Measures from when it is made. When the process has had `limit` milliseconds
/// of processor time, and this has not been stopped, SIGPROF ends it.
class Stopwatch {
public:
    explicit Stopwatch(int limit, Clock clock = Clock::processor);
    /// Returns the milliseconds that have passed.
    double stop() const;

private:
    Clock clock_;
    double start_;
};

/// The most memory that this process has held so far, in bytes.
std::int64_t peak_bytes();

/// Runs the solver with this name on a board, within a limit in milliseconds.
using Solver = Answer (*)(const std::string&, const Board&, int);

/// Takes `SOLVER FAMILY ROWS COLUMNS ORIENTATION MILLISECONDS`, and prints the
/// three numbers of an Answer. Random boards have seed 1.
void run_trial(Solver solver, const std::vector<std::string>& words);

} // namespace firenet::bench
