#include "tools/grader/checking/guard.hpp"

#include "firenet/text/write.hpp"
#include "tools/grader/checking/experiments.hpp"
#include "tools/grader/checking/journal.hpp"
#include "tools/grader/checking/retake.hpp"
#include "tools/grader/checking/state.hpp"
#include "tools/grader/text.hpp"

#include <cstdlib>
#include <iostream>
#include <utility>

#include <unistd.h>

namespace firenet::check {
namespace {

using exercises::wrapped;

[[noreturn]] void report_thrown(const std::string& fault,
                                const std::string& seen) {
    std::cout.flush();
    conclude(
        {Verdict::crash, fault, wrapped(seen), state().picture, "", printed()});
}

[[noreturn]] void examine(const std::string& specimen) {
    keep_fresh_process(specimen);
    if (!state().password.empty()) keep_retake_process(specimen);
    report_throws([&] { run_check(specimen); });
    conclude({Verdict::passed, "",
              "Right on " + counted(state().calls, "case") + ".\n"});
}

} // namespace

bool start_up::stand_guard() {
    if (std::exchange(state().guarded, true)) return true;
    if (std::getenv(exercises::runner_variable))
        for (char letter = 0; read(STDIN_FILENO, &letter, 1) == 1;)
            state().password += letter;
    catch_output();
    catch_signals();
    start_clock();
    return true;
}

void report_throws(const std::function<void()>& task) {
    const auto words = [](const std::exception& error) {
        return exercises::one_line(error.what(), 140);
    };
    try {
        task();
    } catch (const std::bad_alloc&) {
        report_thrown("too much memory",
                      "Your code asked for more memory than it may have. Look "
                      "for a huge size, or a loop that adds for ever.");
    } catch (const std::out_of_range& error) {
        report_thrown("an index out of range",
                      "Your code used an index that is out of range (" +
                          words(error) + ").");
    } catch (const std::exception& error) {
        report_thrown("throws",
                      "Your code threw an exception: " + words(error));
    } catch (...) {
        report_thrown("throws", "Your code threw an exception.");
    }
}

State& state() {
    static State& only = *new State;
    return only;
}

bool next_case() {
    State& now = state();
    now.ticks = 0;
    if (now.only_case > 0 && now.cases == now.only_case) _exit(0);
    ++now.cases;
    return now.only_case == 0 || now.cases == now.only_case;
}

std::uint64_t seed_of(int number) {
    static const char* const seed = std::getenv(exercises::seed_variable);
    return (seed ? std::strtoull(seed, nullptr, 10) : 0) * 1'000'003 + number;
}

void given(const std::string& picture) {
    state().ticks = 0;
    state().picture = picture;
    state().allowance = -1;
    state().long_paths = false;
    ++state().calls;
    close_journal();
    forget_output();
}

void has_long_paths() {
    state().long_paths = true;
}

void allow(std::int64_t units, const std::string& function,
           const std::string& advice) {
    state().allowance = units;
    state().over_allowance = "Your code does too much work: it called " +
                             function + " more than " + counted(units, "time") +
                             " on this input.";
    state().advice = advice;
}

void spend() {
    State& now = state();
    now.overdrawn = now.allowance == 0;
    if (now.overdrawn)
        reject(too_much_work, now.over_allowance, now.picture, now.advice);
    if (now.allowance > 0) --now.allowance;
}

void reject(const std::string& fault, const std::string& seen,
            const std::string& picture, const Advice& advice) {
    std::cout.flush();
    conclude({Verdict::wrong, advice.cause.empty() ? fault : advice.cause,
              wrapped(seen), picture,
              advice.text.empty() ? "" : wrapped(advice.text), printed()});
}

void misuse(const std::string& what) {
    state().misuse = wrapped(what);
    std::abort();
}

std::string see(const std::string& section) {
    return "\nSee chapters/" + section;
}

} // namespace firenet::check

int main(int argc, char** argv) {
    firenet::check::examine(argc > 1 ? argv[1] : "");
}
