/// \file
/// `bench`: times the tuned solver beside its peers, and records the book's
/// timings.
#include "cli/run_main.hpp"
#include "cli/system/files.hpp"
#include "firenet/solve.hpp"
#include "tools/bench/runner.hpp"
#include "tools/bench/tables.hpp"

using namespace firenet;
using namespace firenet::bench;

constexpr int usual_side = 2000;
constexpr std::array other_families{"ladder", "snake", "pillars",
                                    "organ",  "yard",  "junction"};

static std::vector<std::string> all_families() {
    std::vector<std::string> all(first_families.begin(), first_families.end());
    all.insert(all.end(), other_families.begin(), other_families.end());
    return all;
}

/// As many cells as a square of this side, but tall where the hall should be.
static BoardId member(const std::string& family, int side, int turn = 0) {
    if (family == "organ" || family == "yard")
        return {family, side * 8 / 5, side * 5 / 8, turn};
    return {family, side, side, turn};
}

static Contest with_peers(Contest contest) {
    contest.solvers.insert(contest.solvers.end(), peers.begin(), peers.end());
    return contest;
}

static void race_the_peers(Runner& runner, int side) {
    for (const std::string& family : all_families())
        runner.run(with_peers({"peers", {"one-thread"}}),
                   {member(family, side)});
}

/// This looks for losses, so a peer is stopped once it is well behind.
static void turn_the_boards(Runner& runner) {
    for (const std::string& family : all_families()) {
        for (int turn = 0; turn < orientations; ++turn) {
            const BoardId board = member(family, usual_side, turn);
            Contest contest = with_peers({"orientations", {"one-thread"}});
            contest.peer_limit =
                10 + static_cast<int>(2 * runner.proof_time(board));
            if (is_first_family(family))
                contest.solvers.emplace_back("released");
            runner.run(contest, {board});
        }
    }
}

static void weigh_the_ideas(Runner& runner) {
    for (const char* family : {"2% walls", "20% walls", "50% walls", "rooms"}) {
        const BoardId board = member(family, usual_side);
        runner.run({"ideas",
                    {"segment-graph", "plain-build", "scan", "hopcroft-karp",
                     "bare", "with-greedy", "with-nearby"},
                    60'000},
                   {board});
        runner.run({"threads", {"one-core", "all-cores"}}, {board});
    }
    for (const char* family : {"2% walls", "organ", "yard", "junction"})
        runner.run({"shapes",
                    {"hopcroft-karp", "csparse", "with-nearby", "with-swap",
                     "with-tolls", "one-thread"},
                    10'000},
                   {member(family, usual_side)});
}

/// Each method meets larger boards until one takes it over a second.
static void grow_the_boards(Runner& runner) {
    for (const MethodInfo& method : methods) {
        const Contest contest{"methods", {std::string(method.name)}, 1000};
        for (const int side : {2, 4, 6, 8, 12, 16, 24, 32, 48, 64, 128, 256,
                               512, 1024, 2048, 4096}) {
            runner.run(contest, {{"10% walls", side, side}});
            if (runner.recording().results.back().stopped) break;
        }
    }
}

static void test_the_scale(Runner& runner) {
    for (const std::string& family : all_families())
        runner.run({"scaling", {"one-thread"}, 60'000, 3},
                   {member(family, 632), member(family, usual_side),
                    member(family, 6325)});
    constexpr int cells = 16'000'000;
    for (const BoardId& board :
         std::vector<BoardId>{{"checkerboard", 4000, 4000},
                              {"open", 1, cells},
                              {"open", cells, 1},
                              {"checkerboard", cells, 1},
                              {"10% walls", 3, cells / 3},
                              {"2% walls", 10'000, 10'000},
                              {"30% walls", 10'000, 10'000}})
        runner.run({"extremes", {}}, {board});
}

int main(int argc, char** argv) {
    bool record = false;
    std::optional<std::int64_t> side;
    CLI::App app("Times the tuned solver beside SuiteSparse, igraph and SciPy.",
                 "bench");
    app.footer("./course bench --side 500");
    cli::add_number(app, "--side", side,
                    "Use boards of about N by N cells; by default 2000");
    app.add_flag("--record", record,
                 "Run every experiment, and keep the results");
    app.callback([&] {
        if (side && (record || *side < 100 || *side > 10'000))
            throw cli::Failure(cli::bad_input,
                               "--side takes a number from 100 to 10000, and "
                               "cannot go with --record");
        if (record && !Runner::has_released())
            throw cli::Failure(cli::bad_input,
                               "--record races the first release, and so needs "
                               "a git clone with the whole history");
        Runner runner;
        race_the_peers(runner, static_cast<int>(side.value_or(usual_side)));
        cli::print(setting(runner.recording()) + "\n" +
                   peer_table(runner.recording()));
        if (!record) return;
        cli::flush();
        turn_the_boards(runner);
        weigh_the_ideas(runner);
        grow_the_boards(runner);
        test_the_scale(runner);
        cli::write_file(recording_path, to_text(runner.recording()));
        cli::print("\nRecorded. ./course sync puts the figures in the book.\n");
    });
    return cli::run_main(app, argc, argv);
}
