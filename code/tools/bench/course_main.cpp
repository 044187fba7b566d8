/// \file
/// `bench-course`: one trial of one of the course's methods.
#include "firenet/methods.hpp"
#include "firenet/reduction/segment_graph.hpp"
#include "firenet/solve.hpp"
#include "firenet/tuned/scan.hpp"
#include "firenet/tuned/tuned.hpp"
#include "tools/bench/trial.hpp"

#include <map>
#include <thread>

using namespace firenet;
using bench::Answer;
using bench::Clock;
using bench::Stopwatch;

static Answer run_tuned(const Board& board, const TunedOptions& options,
                        int limit, Clock clock) {
    const Stopwatch watch(limit, clock);
    const TunedResult result = solve_tuned(board, options);
    const Answer answer{std::ssize(result.placement), watch.stop(),
                        bench::peak_bytes()};
    if (options.cover && check_certificate(board, result.placement,
                                           result.cover) != Verdict::proved)
        throw cli::Failure(cli::said_no, "the certificate does not hold");
    return answer;
}

static Answer trial(const std::string& name, const Board& board, int limit) {
    static const auto cores =
        static_cast<int>(std::thread::hardware_concurrency());
    static const std::map<std::string, TunedIdeas> variants{
        {"bare",
         {.greedy = false, .nearby = false, .swap = false, .tolls = false}},
        {"with-greedy", {.nearby = false, .swap = false, .tolls = false}},
        {"with-nearby", {.swap = false, .tolls = false, .dive = false}},
        {"with-swap", {.tolls = false, .dive = false}},
        {"with-tolls", {.dive = false}},
        {"one-thread", {}}};
    if (variants.contains(name))
        return run_tuned(board, {.ideas = variants.at(name)}, limit,
                         Clock::processor);
    if (name == "proved")
        return run_tuned(board, {.cover = true}, limit, Clock::processor);
    if (name == "one-core" || name == "all-cores")
        return run_tuned(board, {name == "one-core" ? 1 : cores}, limit,
                         Clock::wall);
    if (name == "scan") {
        const Stopwatch watch(limit);
        const tuned::Scan scan = tuned::scan_board(board, 1);
        return {Answer::no_count, watch.stop()};
    }
    if (name == "segment-graph") {
        const Stopwatch watch(limit);
        const CellGraph reduced = segment_graph(board, Segments(board));
        return {Answer::no_count, watch.stop()};
    }
    const auto method = find_method(name);
    if (!method)
        throw cli::Failure(cli::bad_input, "there is no method '" + name + "'");
    const Settings settings{.method = *method, .max_steps = 0};
    const Stopwatch watch(limit);
    const Solution solution = solve(board, settings);
    const bool finished = solution.outcome == Outcome::finished;
    return {finished ? std::ssize(solution.placement) : Answer::no_count,
            watch.stop()};
}

int main(int argc, char** argv) {
    return cli::exit_status("bench-course", [&] {
        bench::run_trial(trial, {argv + 1, argv + argc});
    });
}
