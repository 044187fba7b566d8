// The learner's code runs in this process, so that a debugger can follow it.
// The signal handler therefore only writes text that was prepared beforehand.
#include "tools/grader/checking/guard.hpp"

#include "firenet/text/write.hpp"
#include "tools/grader/text.hpp"

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>

#include <sys/time.h>
#include <unistd.h>
#if __has_include(<execinfo.h>)
#include <execinfo.h>
#endif

namespace firenet::check {
namespace {

using exercises::wrapped;

/// Not a std::exception, which the learner's code might catch.
struct Rejection {
    std::string report;
};

/// The clock ticks in processor time, so a busy machine changes no verdict.
constexpr int tick_microseconds = 100'000;
constexpr int ticks_per_call = 10;

struct State {
    bool running = false;
    bool trace = std::getenv("FIRENET_TRACE") != nullptr;
    int out = dup(STDOUT_FILENO); ///< The real streams, while ours are caught.
    int err = dup(STDERR_FILENO);
    volatile std::sig_atomic_t ticks = 0;
    std::int64_t calls = 0;
    std::string picture;
    std::string misuse;
    std::int64_t allowance = -1;
    std::string over_allowance;
    std::string advice;
} state;

void say(std::string_view text) {
    if (write(state.out, text.data(), text.size()) < 0) _exit(1);
}

/// The end of what the learner's code has printed during this call.
std::string_view printed() {
    static std::array<char, 1500> buffer;
    const off_t size = lseek(STDOUT_FILENO, 0, SEEK_CUR);
    const off_t from = std::max<off_t>(size - std::ssize(buffer), 0);
    const ssize_t count =
        pread(STDOUT_FILENO, buffer.data(), buffer.size(), from);
    return {buffer.data(), static_cast<std::size_t>(count < 0 ? 0 : count)};
}

void say_printed(std::string_view text) {
    if (text.empty()) return;
    say("\nThe last that your code printed for this input:\n");
    say(text);
    if (!text.ends_with('\n')) say("\n");
}

/// The runner turns these addresses into a line of the learner's file.
void write_trace() {
#if __has_include(<execinfo.h>)
    std::array<void*, 24> frames{};
    const int count = backtrace(frames.data(), frames.size());
    if (state.running) backtrace_symbols_fd(frames.data(), count, state.err);
#endif
}

/// Explains a failed check of the standard library, and cuts it from `text`.
std::string_view explain_abort(std::string_view& text) {
    if (!state.misuse.empty()) return state.misuse;
    // libstdc++ has "PATH:LINE: ...: Assertion 'TEST' failed.", and libc++ has
    // "PATH:LINE: ... assertion TEST failed: WHY".
    std::size_t start = text.rfind("Assertion '");
    if (start == text.npos) start = text.rfind(" assertion ");
    const std::size_t line = text.rfind('\n', start) + 1;
    const std::size_t path = text.find('/', line);
    if (start == text.npos || path > start)
        return "Your code stopped itself with abort().\n";
    const auto mentions = [all = text, start](std::string_view words) {
        return all.find(words, start) != all.npos;
    };
    std::string_view cause;
    if (mentions("_M_is_engaged") || mentions("has_value"))
        cause = "Your code used * or -> on a std::optional that holds "
                "nothing.\nTest it with `if` first.\n";
    else if (mentions("empty()"))
        cause = "Your code asked an empty container for an element.\n";
    else if (mentions("size()") || mentions("out of bounds") ||
             mentions("out-of-bounds"))
        cause = "Your code used an index that is out of range. A vector or "
                "table of\nsize n has the indices 0 to n - 1.\n";
    else
        return "Your code broke a rule of the standard library. Its complaint "
               "is below.\n";
    // The path may be on a line that the learner had begun.
    text = text.substr(0, path);
    if (text.ends_with("..")) text.remove_suffix(2);
    return cause;
}

std::string_view explain(int signal, std::string_view& text) {
    switch (signal) {
    case SIGPROF:
        return "Your code was still running after a second on one small "
               "input.\nLook for a loop that never ends, or a search that "
               "tries far too much.\n";
    case SIGABRT:
        return explain_abort(text);
    case SIGFPE:
        return "Your code divided by zero.\n";
    case SIGILL:
    case SIGTRAP:
        return "Your code used an index outside a plain array, or reached the "
               "end of\na function without returning a value.\n";
    case 0:
        return "Your code ended the program with exit(). Return the answer "
               "instead.\n";
    default:
        return "Your code crashed. The usual cause is recursion that never "
               "ends: does\nevery call get nearer to a case that returns? The "
               "other is a bad pointer.\n";
    }
}

void on_signal(int signal) {
    if (!state.running) return;
    if (signal == SIGPROF) {
        state.ticks = state.ticks + 1;
        if (state.ticks <= ticks_per_call) return;
    }
    std::string_view text = printed();
    say(explain(signal, text));
    say(state.picture.empty() ? "" : "\nIt had been given this:\n\n");
    say(state.picture);
    say_printed(text);
    if (state.trace) write_trace();
    _exit(1);
}

void catch_signals() {
    write_trace(); // The first trace allocates, which a handler may not.
    static std::array<char, 1 << 18> spare_stack;
    stack_t stack{};
    stack.ss_sp = spare_stack.data();
    stack.ss_size = spare_stack.size();
    sigaltstack(&stack, nullptr);
    struct sigaction action {};
    action.sa_handler = on_signal;
    action.sa_flags = SA_ONSTACK | SA_RESTART;
    sigfillset(&action.sa_mask);
    for (const int signal :
         {SIGPROF, SIGABRT, SIGFPE, SIGILL, SIGTRAP, SIGSEGV, SIGBUS})
        sigaction(signal, &action, nullptr);
    std::atexit([] { on_signal(0); });
}

void set_clock(int microseconds) {
    const itimerval timer{{0, microseconds}, {0, microseconds}};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

/// Sends both output streams to a file, of which only the last call's is kept.
void catch_output() {
    std::fflush(stdout);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::FILE* file = std::tmpfile();
    if (!file) return;
    dup2(fileno(file), STDOUT_FILENO);
    dup2(fileno(file), STDERR_FILENO);
    std::fclose(file);
}

/// The report, or nothing if the check passes.
std::string attempt(const std::string& specimen) {
    std::string thrown;
    try {
        run_check(specimen);
        return "";
    } catch (const Rejection& rejection) {
        return rejection.report;
    } catch (const std::out_of_range& error) {
        thrown = std::string("Your code used an index that is out of range (") +
                 error.what() + ").";
    } catch (const std::exception& error) {
        thrown = std::string("Your code threw an exception: ") + error.what();
    } catch (...) {
        thrown = "Your code threw an exception.";
    }
    return wrapped(thrown) + "\nIt had been given this:\n\n" + state.picture;
}

/// Prints the report, and returns whether the check passed. A crash or an
/// endless loop is reported too, and ends the program.
bool examine(const std::string& specimen) {
    catch_signals();
    catch_output();
    state.running = true;
    set_clock(tick_microseconds);
    const std::string report = attempt(specimen);
    set_clock(0);
    state.running = false;
    std::cout.flush();
    if (report.empty()) {
        say("Right on " + counted(state.calls, "case") + ".\n");
    } else {
        say(report);
        say_printed(printed());
    }
    dup2(state.out, STDOUT_FILENO);
    dup2(state.err, STDERR_FILENO);
    return report.empty();
}

} // namespace

void given(const std::string& picture) {
    state.ticks = 0;
    state.picture = picture;
    state.allowance = -1;
    ++state.calls;
    std::cout.flush();
    if (lseek(STDOUT_FILENO, 0, SEEK_CUR) > 0 &&
        ftruncate(STDOUT_FILENO, 0) == 0)
        lseek(STDOUT_FILENO, 0, SEEK_SET);
}

void allow(std::int64_t units, const std::string& function,
           const std::string& advice) {
    state.allowance = units;
    state.over_allowance = "Your code does too much work: it called " +
                           function + " more than " + counted(units, "time") +
                           " on this input.";
    state.advice = advice;
}

void spend() {
    if (state.allowance == 0)
        reject(state.over_allowance, state.picture, state.advice);
    if (state.allowance > 0) --state.allowance;
}

void reject(const std::string& what, const std::string& picture,
            const std::string& advice) {
    std::string report = wrapped(what);
    if (!picture.empty()) report += "\n" + picture;
    if (!advice.empty()) report += "\n" + wrapped(advice);
    throw Rejection{report};
}

void misuse(const std::string& what) {
    state.misuse = wrapped(what);
    std::abort();
}

std::string see(const std::string& section) {
    return "\nSee chapters/" + section;
}

} // namespace firenet::check

int main(int argc, char** argv) {
    return firenet::check::examine(argc > 1 ? argv[1] : "") ? 0 : 1;
}
