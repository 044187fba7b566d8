/// \file
/// The main() of an exercise's program. It runs the check, turns whatever goes
/// wrong into a report in plain words, and exits with 0 only on a pass.
#pragma once

#include <cstdint>
#include <string>

namespace firenet::check {

/// Runs the check of the program's exercise; CMake writes it. A program that
/// holds many answers runs the one that its first argument names.
void run_check(const std::string& specimen);

/// Announces a call of the learner's code, with a picture of its input for the
/// case that it never returns. What earlier calls printed is forgotten.
void given(const std::string& picture);

/// Limits the work of the call just announced. `advice` says how to do less.
void allow(std::int64_t units, const std::string& function,
           const std::string& advice);

/// Counts one unit of work, and rejects a call that has had its allowance.
void spend();

/// Ends the check: what is wrong, a picture of it, and what to think about.
[[noreturn]] void reject(const std::string& what, const std::string& picture,
                         const std::string& advice = "");

/// Stops the program at a call that breaks a function's rules, where a debugger
/// can show it.
[[noreturn]] void misuse(const std::string& what);

/// A last line for advice, naming a place in chapters/.
std::string see(const std::string& section);

} // namespace firenet::check
