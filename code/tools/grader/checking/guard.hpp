/// \file
/// The main() of an exercise's program. It runs the check, turns whatever goes
/// wrong into a report in plain words, and exits with 0 only on a pass.
#pragma once

#include <cstdint>
#include <string>

namespace firenet::check {

namespace start_up {
/// Takes the runner's password, and begins to catch output, crashes and endless
/// loops. Only the first call does anything. It needs no global to be made.
bool stand_guard();
} // namespace start_up

/// Runs the check of the program's exercise; CMake writes it. A program that
/// holds many answers runs the one that its first argument names.
void run_check(const std::string& specimen);

/// Begins the next case, and returns whether to try it. A case that fails is
/// tried again alone, in a fresh process, so which cases there are must not
/// depend on the learner's answers.
[[nodiscard]] bool next_case();

/// The seed of a check's random case with this number, which `--seed` changes.
std::uint64_t seed_of(int number);

/// Announces a call of the learner's code, with a picture of its input for the
/// case that it never returns. What earlier calls printed is forgotten.
void given(const std::string& picture);

/// Says that the input just announced has paths of thousands of vertices, and
/// follows small inputs. A full stack is then no sign of endless recursion.
void has_long_paths();

/// Limits the work of the call just announced. `advice` says what to look at.
void allow(std::int64_t units, const std::string& function,
           const std::string& advice);

/// Counts one unit of work, and rejects a call that has had its allowance.
void spend();

/// The last paragraph of a report. Unless an experiment has shown a cause, it
/// may only state a rule, ask a question or say where to look.
struct Advice {
    Advice(const char* words = "") : text(words) {}
    Advice(std::string words, std::string shown_cause = "")
        : text(std::move(words)), cause(std::move(shown_cause)) {}
    std::string text;
    std::string cause; ///< In a few words. It takes the place of the fault.
};

/// Ends the check. `fault` is a few words by which a class's faults are
/// counted, and `seen` says what the learner's code did. If the report would be
/// too long, the picture loses its last paragraphs.
[[noreturn]] void reject(const std::string& fault, const std::string& seen,
                         const std::string& picture, const Advice& advice = {});

/// Stops the program at a call that breaks a function's rules, where a debugger
/// can show it.
[[noreturn]] void misuse(const std::string& what);

/// A last line for advice, naming a place in chapters/.
std::string see(const std::string& section);

} // namespace firenet::check
