/// \file
/// Lets a program tidy up after Ctrl-C, and then end as the signal asked.
#pragma once

#include <exception>

namespace firenet::cli {

/// While one of these lives, SIGINT, SIGTERM, SIGHUP and SIGPIPE are only
/// noted. When the last one goes, a signal that was noted ends the program. A
/// signal that the program ignores or handles is left alone.
class DelayedInterruption {
public:
    DelayedInterruption();
    DelayedInterruption(const DelayedInterruption&) = delete;
    ~DelayedInterruption();
};

/// Unwinds the stack to the last DelayedInterruption. It is no Failure, so that
/// nothing takes it for the fault of one input and goes on.
struct Interrupted : std::exception {};

/// Whether a signal has been noted.
bool is_interrupted();

/// Throws Interrupted if a signal has been noted. run() calls it, and so should
/// any other long work that is done while a signal would wait.
void stop_if_interrupted();

} // namespace firenet::cli
