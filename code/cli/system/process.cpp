#include "cli/system/process.hpp"

#include "cli/system/interruption.hpp"
#include "cli/system/process_guard.hpp"

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

namespace firenet::cli {
namespace {

/// Closes its ends when it goes, and in a child when that starts a program.
struct Pipe {
    std::array<int, 2> ends{-1, -1};

    Pipe() {
#ifdef __linux__
        if (pipe2(ends.data(), O_CLOEXEC) != 0) return;
#else
        if (pipe(ends.data()) != 0) return;
#endif
        // The guard and the program have their own uses for the low numbers.
        for (int& end : ends) {
            const int low = end;
            end = fcntl(low, F_DUPFD_CLOEXEC, 10);
            close(low);
        }
    }
    Pipe(const Pipe&) = delete;
    ~Pipe() {
        shut(0);
        shut(1);
    }
    bool is_whole() const {
        return ends[0] >= 0 && ends[1] >= 0;
    }
    void shut(int end) {
        if (ends[end] >= 0) close(ends[end]);
        ends[end] = -1;
    }
    /// Appends what is waiting, and returns whether there was any.
    bool drain(std::string& text) {
        std::array<char, 65536> buffer;
        const ssize_t count = read(ends[0], buffer.data(), buffer.size());
        if (count == 0) shut(0);
        if (count > 0) text.append(buffer.data(), count);
        return count > 0;
    }
};

struct Pipes {
    Pipe in; ///< Its reading end stays open here, so writing raises no SIGPIPE.
    Pipe out;
    Pipe err;
    Pipe lifeline;
    Pipe report;
};

/// Feeds and drains the program until the guard reports or a bound is passed.
Ending attend(const Command& command, Pipes& pipes, Finished& finished) {
    const auto deadline = std::chrono::steady_clock::now() +
                          std::chrono::duration<double>(command.seconds);
    std::string_view input = command.input;
    for (bool ended = false;;) {
        const ssize_t sent =
            write(pipes.in.ends[1], input.data(), input.size());
        if (sent > 0) input.remove_prefix(sent);
        if (input.empty()) pipes.in.shut(1);
        const bool said = pipes.out.drain(finished.output);
        const bool complained = pipes.err.drain(finished.errors);
        const std::size_t errors = finished.errors.size();
        if (command.errors_kept > 0 && errors > command.errors_kept)
            finished.errors.erase(0, errors - command.errors_kept);
        if (finished.output.size() > command.max_output ||
            (command.errors_kept == 0 && errors > command.max_output))
            return Ending::too_much_output;
        if (ended && !said && !complained) return Ending::exited;
        std::array<pollfd, 4> waiting{{{pipes.report.ends[0], POLLIN, 0},
                                       {pipes.in.ends[1], POLLOUT, 0},
                                       {pipes.out.ends[0], POLLIN, 0},
                                       {pipes.err.ends[0], POLLIN, 0}}};
        poll(waiting.data(), waiting.size(), 20);
        ended = ended || waiting[0].revents != 0;
        if (is_interrupted()) return Ending::signalled;
        if (!ended && std::chrono::steady_clock::now() > deadline)
            return Ending::timed_out;
    }
}

void read_report(int pipe, double processor_limit, Finished& finished) {
    Report report;
    const bool reported = read(pipe, &report, sizeof report) == sizeof report;
    finished.processor_seconds = report.processor_seconds;
    if (finished.ending != Ending::exited) return;
    if (!reported) {
        finished.ending = Ending::signalled; // Something killed the guard.
        finished.code = SIGKILL;
    } else if (report.start_error != 0) {
        finished.ending = Ending::not_started;
        finished.code = report.start_error;
    } else if (processor_limit > 0 &&
               (report.processor_seconds > processor_limit ||
                (WIFSIGNALED(report.status) &&
                 WTERMSIG(report.status) == SIGPROF))) {
        finished.ending = Ending::timed_out;
    } else if (WIFSIGNALED(report.status)) {
        finished.ending = Ending::signalled;
        finished.code = WTERMSIG(report.status);
    } else {
        finished.code = WEXITSTATUS(report.status);
    }
}

} // namespace

Finished run(const Command& command) {
    stop_if_interrupted();
    if (command.words.empty()) return {Ending::not_started, ENOENT};
    std::vector<char*> words;
    for (const std::string& word : command.words)
        words.push_back(const_cast<char*>(word.c_str()));
    words.push_back(nullptr);

    Pipes pipes;
    auto& [in, out, err, lifeline, report] = pipes;
    for (const Pipe* pipe : {&in, &out, &err, &lifeline, &report})
        if (!pipe->is_whole()) return {Ending::not_started, EMFILE};
    const pid_t child = fork();
    if (child < 0) return {Ending::not_started, errno};
    if (child == 0)
        guard({words.data(), command.folder.c_str(), in.ends[0], out.ends[1],
               err.ends[1], lifeline.ends[0], report.ends[1],
               command.max_memory, command.max_file, command.processor_seconds,
               command.stack});
    for (Pipe* pipe : {&out, &err, &report})
        pipe->shut(1);
    for (const int end : {in.ends[1], out.ends[0], err.ends[0]})
        fcntl(end, F_SETFL, O_NONBLOCK);

    Finished finished;
    finished.ending = attend(command, pipes, finished);
    lifeline.shut(1);
    while (waitpid(child, nullptr, 0) < 0 && errno == EINTR) {
    }
    stop_if_interrupted();
    fcntl(report.ends[0], F_SETFL, O_NONBLOCK);
    read_report(report.ends[0], command.processor_seconds, finished);
    return finished;
}

} // namespace firenet::cli
