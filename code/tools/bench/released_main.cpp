/// \file
/// `bench-released`: one trial of the tuned solver as it was first released.
#include "firenet/tuned/tuned.hpp"
#include "tools/bench/trial.hpp"

using namespace firenet;

static bench::Answer trial(const std::string& /*name*/, const Board& board,
                           int limit) {
    const bench::Stopwatch watch(limit);
    const TunedResult result = solve_tuned(board);
    return {std::ssize(result.placement), watch.stop()};
}

int main(int argc, char** argv) {
    return cli::exit_status("bench-released", [&] {
        bench::run_trial(trial, {argv + 1, argv + argc});
    });
}
