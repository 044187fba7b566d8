#include "tools/bench/trial.hpp"

#include "tools/bench/families.hpp"
#include "cli/command_line.hpp"
#include "cli/system/files.hpp"
#include "cli/system/output.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace firenet::bench {
namespace {

/// One run on a small board is too short for the clock, so this takes a mean.
Answer repeat_if_small(const Board& board, const std::function<Answer()>& run) {
    constexpr int small = 10'000;
    constexpr double enough_milliseconds = 5;
    Answer answer = run();
    int runs = 1;
    for (; board.size() < small && answer.milliseconds < enough_milliseconds;
         ++runs)
        answer.milliseconds += run().milliseconds;
    answer.milliseconds /= runs;
    return answer;
}

} // namespace

Stopwatch::Stopwatch(int limit_seconds) {
    alarm(limit_seconds);
    start_ = std::chrono::steady_clock::now();
}

double Stopwatch::stop() const {
    const auto passed = std::chrono::steady_clock::now() - start_;
    alarm(0);
    return std::chrono::duration<double, std::milli>(passed).count();
}

std::int64_t peak_bytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return usage.ru_maxrss;
#else
    return std::int64_t{usage.ru_maxrss} * 1024;
#endif
}

int trial_main(const Solver& solver, int argc, char** argv) {
    std::vector<std::string> words;
    const auto run = [&] {
        if (words.size() != 6)
            throw cli::Failure(cli::bad_input, "this takes six arguments");
        const Board board =
            make_board({words[1], std::stoi(words[2]), std::stoi(words[3]),
                        std::stoi(words[4])});
        const int limit = std::stoi(words[5]);
        const Answer answer = repeat_if_small(
            board, [&] { return solver(words[0], board, limit); });
        const auto peak = answer.peak_bytes ? answer.peak_bytes : peak_bytes();
        cli::print(std::to_string(answer.count) + " " +
                   std::to_string(answer.milliseconds) + " " +
                   std::to_string(peak) + "\n");
        return cli::done;
    };
    return cli::run_main(
        {argv[0],
         "Runs one trial for the benchmark.",
         "./course bench",
         {{"WORD", "", "SOLVER FAMILY ROWS COLUMNS ORIENTATION SECONDS",
           &words}},
         run},
        argc, argv);
}

} // namespace firenet::bench
