#include "tools/bench/tables.hpp"

#include "cli/system/text.hpp"

#include <algorithm>
#include <cmath>

namespace firenet::bench {
namespace {

using cli::grouped;
using cli::table_row;
using Row = std::vector<std::string>;

/// One decimal below 10, and a whole number from there on.
std::string rounded(double number) {
    const std::int64_t tenths = std::llround(number * 10);
    if (tenths >= 100) return grouped(std::llround(number));
    return std::to_string(tenths / 10) + "." + std::to_string(tenths % 10);
}

/// Rounded down, so that a loss never shows as a draw.
std::string lead_of(double ratio) {
    const double unit = ratio < 10 ? 0.1 : 1;
    return rounded(std::floor(ratio / unit + 1e-9) * unit);
}

std::string time_of(const Result& result) {
    return (result.stopped ? "over " : "") + rounded(result.milliseconds);
}

/// Every column but the first is set flush right.
std::string heading(const Row& row) {
    Row rule(row.size(), "---:");
    rule.front() = "---";
    return table_row(row) + table_row(rule);
}

/// How many times faster than the fastest peer a solver is, on each family. A
/// peer that was stopped counts as if it had finished then.
std::vector<double> leads(const Recording& recording, const char* solver) {
    std::vector<double> ratios;
    for (const BoardId& board : recording.boards("peers")) {
        const auto time = [&](const char* name) {
            return recording.find("peers", board, name).milliseconds;
        };
        double fastest = time(peers.front());
        for (const char* peer : peers)
            fastest = std::min(fastest, time(peer));
        ratios.push_back(fastest / time(solver));
    }
    return ratios;
}

double geometric_mean(const std::vector<double>& ratios) {
    double sum = 0;
    for (const double ratio : ratios)
        sum += std::log(ratio);
    return std::exp(sum / static_cast<double>(ratios.size()));
}

double mean_without_best(std::vector<double> ratios) {
    ratios.erase(std::max_element(ratios.begin(), ratios.end()));
    return geometric_mean(ratios);
}

double least(const std::vector<double>& ratios) {
    return *std::min_element(ratios.begin(), ratios.end());
}

/// A solver, and what a table calls it.
struct Entry {
    const char* solver;
    const char* title;
    const char* experiment = "ideas";
};

std::string solvers_by_board(const Recording& recording,
                             const std::vector<Entry>& entries) {
    const std::vector<BoardId> boards = recording.boards("ideas");
    Row top{"milliseconds at " + size_of(boards.front())};
    for (const BoardId& board : boards)
        top.push_back(board.family);
    std::string text = heading(top);
    for (const Entry& entry : entries) {
        Row row{entry.title};
        for (const BoardId& board : boards)
            row.push_back(
                time_of(recording.find(entry.experiment, board, entry.solver)));
        text += table_row(row);
    }
    return text;
}

} // namespace

std::string size_of(const BoardId& board) {
    return grouped(board.rows) + "×" + grouped(board.columns);
}

std::string setting(const Recording& recording) {
    return recording.setting + ".\n";
}

std::string peer_table(const Recording& recording) {
    const std::vector<double> one = leads(recording, "one-thread");
    const std::vector<double> all = leads(recording, "threaded");
    std::string text = heading({"family", "CSparse", "BTF", "igraph", "SciPy",
                                "tuned, one thread", "tuned, all cores",
                                "lead, one thread", "lead, all cores"});
    std::size_t at = 0;
    for (const BoardId& board : recording.boards("peers")) {
        Row row{board.family};
        for (const char* peer : peers)
            row.push_back(time_of(recording.find("peers", board, peer)));
        for (const char* ours : {"one-thread", "threaded"})
            row.push_back(time_of(recording.find("peers", board, ours)));
        row.push_back(lead_of(one[at]) + "×");
        row.push_back(lead_of(all[at++]) + "×");
        text += table_row(row);
    }
    const auto sum_up = [&](const char* title, auto mean) {
        return table_row({title, "", "", "", "", "", "",
                          lead_of(mean(one)) + "×", lead_of(mean(all)) + "×"});
    };
    return text + sum_up("geometric mean", geometric_mean) +
           sum_up("without the best family", mean_without_best);
}

std::string headline(const Recording& recording) {
    const std::vector<double> one = leads(recording, "one-thread");
    const std::vector<double> all = leads(recording, "threaded");
    return "On nine families of " + size_of(recording.boards("peers").front()) +
           " boards, the tuned solver is " + lead_of(geometric_mean(all)) +
           " times as fast as\nthe fastest of SuiteSparse, igraph and SciPy "
           "for each (geometric mean; " +
           lead_of(least(all)) + " at\nworst), and on one thread " +
           lead_of(geometric_mean(one)) + " times (" + lead_of(least(one)) +
           " at worst).\n";
}

std::string build_table(const Recording& recording) {
    return solvers_by_board(
        recording, {{"hopcroft-karp", "chapter 7, from board to placement"},
                    {"segment-graph", "of which building the graph"},
                    {"plain-build", "the graph in one plain pass", "peers"},
                    {"scan", "the graph, 64 cells at a time"}});
}

std::string idea_table(const Recording& recording, int first, int end) {
    const std::vector<Entry> entries{
        {"hopcroft-karp", "chapter 7"},
        {"no-scatter", "the scan and push-relabel"},
        {"with-scatter", "push-relabel with scattered ties"},
        {"with-greedy", "and a greedy start"},
        {"one-thread", "and nearby searches"},
        {"threaded", "and all cores"}};
    return solvers_by_board(recording,
                            {entries.begin() + first, entries.begin() + end});
}

std::string scaling_table(const Recording& recording) {
    const std::vector<BoardId> boards = recording.boards("scaling");
    std::string text =
        heading({"family", size_of(boards.at(0)), size_of(boards.at(1)),
                 size_of(boards.at(2)), "first step", "second step"});
    for (std::size_t at = 0; at + 2 < boards.size(); at += 3) {
        const auto result = [&](int size) {
            return recording.find("scaling", boards[at + size], "threaded");
        };
        const auto step = [&](int size) {
            const double before = result(size - 1).milliseconds;
            return rounded(result(size).milliseconds / before) + "×";
        };
        text += table_row({boards[at].family, time_of(result(0)),
                           time_of(result(1)), time_of(result(2)), step(1),
                           step(2)});
    }
    return text;
}

std::string orientation_table(const Recording& recording) {
    const std::vector<BoardId> boards = recording.boards("orientations");
    std::string text = heading({"milliseconds at " + size_of(boards.front()),
                                "0", "1", "2", "3", "4", "5", "6", "7"});
    for (const std::string family : {"ladder", "snake"}) {
        for (const Entry entry : {Entry{"hopcroft-karp", "Hopcroft-Karp"},
                                  Entry{"threaded", "tuned on all cores"}}) {
            Row row{family + ", " + entry.title};
            for (const BoardId& board : boards)
                if (board.family == family)
                    row.push_back(time_of(
                        recording.find("orientations", board, entry.solver)));
            text += table_row(row);
        }
    }
    return text;
}

std::string memory_table(const Recording& recording) {
    // On smaller boards, much of the peak is the program itself.
    constexpr double large = 10'000'000;
    std::string text =
        heading({"family", "size", "milliseconds", "peak bytes a cell"});
    for (const BoardId& board : recording.boards("proofs")) {
        if (board.cells() < large) continue;
        const Result& result = recording.find("proofs", board, "proved");
        const auto peak = static_cast<double>(result.peak_bytes);
        text += table_row({board.family, size_of(board), time_of(result),
                           rounded(peak / board.cells())});
    }
    return text;
}

} // namespace firenet::bench
