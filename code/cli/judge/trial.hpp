/// \file
/// One run of the program that is being judged.
#pragma once

#include "firenet/board/board.hpp"
#include "cli/system/process.hpp"

namespace firenet::cli::judge {

/// The boards of one input, in order.
using Boards = std::vector<Board>;

/// What the judge makes of a run.
enum class Verdict { accepted, wrong_answer, timeout, crash };

/// The program, and how long one run of it may take.
struct Subject {
    std::vector<std::string> words; ///< The program, then its arguments.
    double seconds;                 ///< The limit.
};

/// A run and its verdict.
struct Trial {
    Boards boards;                    ///< What the program was given.
    std::vector<int> counts;          ///< The right answers.
    Finished finished;                ///< What it did.
    std::vector<std::string> answers; ///< Its lines, without trailing blanks.
    std::size_t right = 0;            ///< Answers before the first wrong one.
    double seconds = 0;               ///< How long it ran.
    Verdict verdict = Verdict::accepted; ///< The outcome.
};

/// The boards in the contest's format, with the final 0.
std::string input_of(const Boards& boards);

/// Runs the program once. Throws a Failure if it cannot be started.
Trial try_on(const Subject& subject, Boards boards);

} // namespace firenet::cli::judge
