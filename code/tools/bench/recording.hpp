/// \file
/// The results of one run of the benchmark, and the file that keeps them.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace firenet::bench {

/// Names one board.
struct BoardId {
    std::string family;
    int rows = 0;
    int columns = 0;
    int orientation = 0;

    double cells() const { return static_cast<double>(rows) * columns; }
    bool operator==(const BoardId&) const = default;
};

/// What one solver did on one board.
struct Result {
    std::string experiment;
    BoardId board;
    std::string solver;
    /// The median of its trials, or the limit if it was stopped.
    double milliseconds = 0;
    bool stopped = false;
    std::int64_t peak_bytes = 0; ///< The most that any trial held.
};

/// One run of the benchmark.
struct Recording {
    std::string setting; ///< The hardware and the versions, in one line.
    std::vector<Result> results;

    /// The boards of an experiment, in the order that they were run.
    std::vector<BoardId> boards(const std::string& experiment) const;
    /// Throws a Failure if there is no such result.
    const Result& find(const std::string& experiment, const BoardId& board,
                       const std::string& solver) const;
};

/// The recording that the book is made from.
inline constexpr const char* recording_path =
    FIRENET_BENCH_DIR "/recording.tsv";

/// The setting, a heading, and then a line of tab-separated fields per result.
std::string to_text(const Recording& recording);

/// The reverse of to_text(). Throws a Failure that names a damaged line.
Recording parse_recording(const std::string& text);

} // namespace firenet::bench
