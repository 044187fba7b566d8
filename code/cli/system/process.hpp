/// \file
/// Runs another program, without a shell.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace firenet::cli {

/// A program to run, and the bounds on it.
struct Command {
    std::vector<std::string> words; ///< The program, then its arguments.
    std::string input{};            ///< All of its standard input.
    std::filesystem::path folder{}; ///< Where it runs; empty for here.
    double seconds = 600;           ///< By the clock.
    std::size_t max_output = std::size_t{1} << 28; ///< Bytes, on each stream.
    std::size_t max_memory = 0; ///< Bytes, in each process; 0 for any. Linux.
    std::size_t max_file = 0;   ///< Bytes, in a file that it writes; 0 for any.
    /// If above 0, standard error may be of any length, and only so many bytes
    /// of its end are kept.
    std::size_t errors_kept = 0;
    /// Seconds of processor time, with all that it starts; 0 for any.
    double processor_seconds = 0;
    /// Bytes of stack, or as many as the system allows; 0 for the caller's.
    std::size_t stack = 0;
};

/// Why a program is no longer running.
enum class Ending {
    exited,
    signalled,
    timed_out,
    too_much_output,
    not_started
};

/// What a program did.
struct Finished {
    Ending ending = Ending::not_started;
    int code = 0; ///< The exit status, the signal, or errno if not started.
    std::string output;
    std::string errors;
    double processor_seconds = 0; ///< With all that it started.

    bool succeeded() const { return ending == Ending::exited && code == 0; }
};

/// Runs a command to its end or its bounds, then kills all that it started, as
/// also happens if the caller dies first. Several threads may call it at once.
/// Throws Interrupted after a Ctrl-C that a ScratchFolder has delayed.
Finished run(const Command& command);

} // namespace firenet::cli
