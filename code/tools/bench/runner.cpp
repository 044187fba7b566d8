#include "tools/bench/runner.hpp"

#include "cli/system/exit_status.hpp"
#include "cli/system/process.hpp"
#include "cli/system/progress.hpp"
#include "firenet/solve.hpp"
#include "tools/bench/tables.hpp"
#include "tools/bench/trial.hpp"

#include <algorithm>
#include <csignal>
#include <fstream>
#include <sstream>
#include <thread>

namespace firenet::bench {
namespace {

std::string processor() {
    std::ifstream file("/proc/cpuinfo");
    for (std::string line; std::getline(file, line);)
        if (line.starts_with("model name"))
            return line.substr(std::min(line.find(':') + 2, line.size()));
    return "An unnamed processor";
}

bool is_peer(const std::string& solver) {
    return solver == "plain-build" ||
           std::find(peers.begin(), peers.end(), solver) != peers.end();
}

const char* program_for(const std::string& solver) {
    if (solver == "released") return FIRENET_RELEASED;
    return is_peer(solver) ? FIRENET_PEER : FIRENET_OURS;
}

/// Nothing if the trial was stopped, or if a method of the course gave up.
std::optional<Answer> try_once(const std::string& solver, const BoardId& board,
                               int limit) {
    const cli::Finished finished =
        cli::run({{program_for(solver), solver, board.family,
                   std::to_string(board.rows), std::to_string(board.columns),
                   std::to_string(board.orientation), std::to_string(limit)}});
    if (finished.ending == cli::Ending::signalled && finished.code == SIGPROF)
        return std::nullopt;
    Answer answer;
    std::istringstream numbers(finished.output);
    numbers >> answer.count >> answer.milliseconds >> answer.peak_bytes;
    if (!finished.succeeded() || !numbers)
        throw cli::Failure(cli::said_no, solver + " failed on " + board.family +
                                             "\n" + finished.errors);
    if (find_method(solver) && answer.count == Answer::no_count)
        return std::nullopt;
    return answer;
}

void check_count(const std::string& solver, const BoardId& board,
                 std::int64_t count, std::int64_t best) {
    const auto method = find_method(solver);
    const bool is_exact = !method || info(*method).exact;
    if (count == Answer::no_count || (is_exact ? count == best : count <= best))
        return;
    throw cli::Failure(cli::said_no, solver + " counts " +
                                         std::to_string(count) + " on " +
                                         board.family + ", but the best is " +
                                         std::to_string(best));
}

/// A quick solver, whose times vary most, gets more trials than a slow one.
bool has_had_enough(const std::vector<Result>& trials, int fewest) {
    if (trials.empty()) return false;
    const double first = trials.front().milliseconds;
    const int due = first <= 200 ? most_trials : first <= 1000 ? 3 : 1;
    return trials.front().stopped ||
           std::ssize(trials) >= std::max(due, fewest);
}

Result median_of(std::vector<Result> trials) {
    std::sort(trials.begin(), trials.end(), [](const auto& a, const auto& b) {
        return a.milliseconds < b.milliseconds;
    });
    Result median = trials[trials.size() / 2];
    for (const Result& trial : trials)
        median.peak_bytes = std::max(median.peak_bytes, trial.peak_bytes);
    return median;
}

} // namespace

Runner::Runner() {
    const cli::Finished versions = cli::run({{FIRENET_PEER, "--peers"}});
    if (!versions.succeeded())
        throw cli::Failure(cli::bad_input,
                           "cannot run the peers: " + versions.errors);
    recording_.setting = processor() + ", " +
                         std::to_string(std::thread::hardware_concurrency()) +
                         " cores; " FIRENET_BUILD "; " +
                         versions.output.substr(0, versions.output.find('\n'));
}

std::int64_t Runner::proved_count(const BoardId& board) {
    for (const auto& [known, count] : proved_)
        if (known == board) return count;
    constexpr int no_limit = 0;
    const Answer answer = try_once("proved", board, no_limit).value();
    recording_.results.push_back({"proofs", board, "proved",
                                  answer.milliseconds, false,
                                  answer.peak_bytes});
    return proved_.emplace_back(board, answer.count).second;
}

bool Runner::has_released() {
    return *program_for("released") != '\0';
}

double Runner::proof_time(const BoardId& board) {
    proved_count(board);
    return recording_.find("proofs", board, "proved").milliseconds;
}

Result Runner::trial(const Contest& contest, const BoardId& board,
                     const std::string& solver) {
    const bool is_ours = !is_peer(solver);
    const int limit =
        is_ours || contest.peer_limit == 0 ? contest.limit : contest.peer_limit;
    const auto got = try_once(solver, board, limit);
    if (!got)
        return {contest.experiment, board, solver, static_cast<double>(limit),
                true};
    check_count(solver, board, got->count, proved_count(board));
    return {contest.experiment, board, solver,
            got->milliseconds,  false, got->peak_bytes};
}

void Runner::run(const Contest& contest, const std::vector<BoardId>& boards) {
    cli::ProgressLine progress;
    const std::string stage = contest.experiment + ", " + boards.back().family +
                              ", " + size_of(boards.back());
    progress(stage, 0);
    for (const BoardId& board : boards)
        proved_count(board);
    const std::size_t solvers = contest.solvers.size();
    std::vector<std::vector<Result>> trials(boards.size() * solvers);
    for (int round = 0; round < most_trials; ++round) {
        for (std::size_t at = 0; at < trials.size(); ++at)
            if (!has_had_enough(trials[at], contest.fewest_trials))
                trials[at].push_back(trial(contest, boards[at / solvers],
                                           contest.solvers[at % solvers]));
        progress(stage, (round + 1.0) / most_trials);
    }
    for (const std::vector<Result>& of_one : trials)
        recording_.results.push_back(median_of(of_one));
}

} // namespace firenet::bench
