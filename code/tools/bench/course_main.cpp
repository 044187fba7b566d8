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
using bench::Stopwatch;

static Answer run_tuned(const Board& board, const TunedOptions& options,
                        int limit) {
    const Stopwatch watch(limit);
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
    static const std::map<std::string, TunedOptions> variants{
        {"no-scatter", {.ideas = {false, false, false}}},
        {"with-scatter", {.ideas = ideas_of(Method::push_relabel)}},
        {"with-greedy", {.ideas = {.nearby = false}}},
        {"one-thread", {}},
        {"threaded", {.threads = cores}},
        {"proved", {.threads = cores, .cover = true}}};
    if (variants.contains(name))
        return run_tuned(board, variants.at(name), limit);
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
