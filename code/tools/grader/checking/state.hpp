/// \file
/// What the parts of the guard share. The learner's code runs in this process,
/// so that a debugger can follow it. A report may therefore be written by a
/// signal handler, and only from text that was prepared beforehand.
#pragma once

#include "tools/grader/verdict.hpp"

#include <csignal>
#include <cstdint>
#include <functional>
#include <span>
#include <string>

namespace firenet::check {

using exercises::Verdict;

/// How far the check has come.
struct State {
    bool guarded = false;
    int out = -1; ///< The real streams, while ours are caught.
    int err = -1;
    std::string password; ///< Empty unless the runner started the program.
    bool experimenting = false; ///< If so, nothing is reported.
    bool keeps_output = false;  ///< Whether an experiment catches its output.
    bool hurried = false;       ///< If so, a call has a tenth of its time.
    int cases = 0;              ///< How many have begun.
    int only_case = 0;          ///< The one to try, or 0 for all.
    std::int64_t calls = 0;
    volatile std::sig_atomic_t ticks = 0;
    std::string picture;
    std::string misuse;
    bool long_paths = false; ///< Whether a finite recursion may fill the stack.
    std::int64_t allowance = -1;
    bool overdrawn = false;
    std::string over_allowance;
    std::string advice;
};

/// It is there before the learner's global variables are, and after them.
State& state();

/// The fault of a call that is over its allowance.
inline constexpr const char* too_much_work = "too much work";

/// The parts of a report. Each text but the fault ends with a line break.
struct Report {
    Verdict verdict;
    std::string_view fault;
    std::string_view seen;
    std::string_view picture{};
    std::string_view advice{};
    std::string_view printed{};
};

/// Sends both output streams to a file, of which only the last call's is kept.
void catch_output();
/// Sends them to a new such file.
void redirect_output();
/// Empties that file.
void forget_output();
/// The end of what the learner's code has printed during this call.
std::string_view printed();

/// Writes the text, or ends the program.
void send(int stream, std::string_view text);
/// Begins a line for the runner, with the password and then this text.
void tell_runner(std::string_view text);

/// Writes the report and the verdict, and ends the program.
[[noreturn]] void conclude(Report report);

/// Runs the task, and turns an exception into a report.
void report_throws(const std::function<void()>& task);
/// Turns crashes, exit() and endless loops into reports.
void catch_signals();
/// Starts the clock that finds endless loops. A new process needs its own.
void start_clock();

/// The most calls that a trace holds.
inline constexpr std::size_t max_frames = 256;
/// The return addresses of the calls that are waiting, the innermost first, if
/// the system can tell. The next trace overwrites them.
std::span<void* const> stack_trace();
/// Sends the runner a line for each address. Returns whether the system can.
bool write_addresses(std::span<void* const> addresses);

} // namespace firenet::check
