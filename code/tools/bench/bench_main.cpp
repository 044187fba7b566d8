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
constexpr std::array nine_families{"2% walls",  "10% walls", "20% walls",
                                   "30% walls", "50% walls", "open",
                                   "triangle",  "stairs",    "rooms"};

static void race_the_peers(Runner& runner, int side) {
    Contest contest{"peers", {"one-thread", "threaded", "plain-build"}};
    contest.solvers.insert(contest.solvers.end(), peers.begin(), peers.end());
    for (const char* family : nine_families)
        runner.run(contest, {{family, side, side}});
}

static void weigh_the_ideas(Runner& runner) {
    const Contest contest{"ideas",
                          {"segment-graph", "scan", "hopcroft-karp",
                           "no-scatter", "with-scatter", "with-greedy",
                           "one-thread", "threaded"},
                          60};
    for (const char* family : {"2% walls", "20% walls", "50% walls", "rooms"})
        runner.run(contest, {{family, usual_side, usual_side}});
}

/// Each method meets larger boards until one takes it over a second.
static void grow_the_boards(Runner& runner) {
    for (const MethodInfo& method : methods) {
        const Contest contest{"methods", {std::string(method.name)}, 1};
        for (const int side : {2, 4, 6, 8, 12, 16, 24, 32, 48, 64, 128, 256,
                               512, 1024, 2048, 4096}) {
            runner.run(contest, {{"10% walls", side, side}});
            if (runner.recording().results.back().stopped) break;
        }
    }
}

static void test_the_scale(Runner& runner) {
    for (const char* family : nine_families)
        runner.run({"scaling", {"threaded"}, 60, most_trials},
                   {{family, 632, 632},
                    {family, usual_side, usual_side},
                    {family, 6325, 6325}});
    for (const char* family : {"ladder", "snake"})
        for (int turn = 0; turn < orientations; ++turn)
            runner.run({"orientations", {"hopcroft-karp", "threaded"}},
                       {{family, usual_side, usual_side, turn}});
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
                    "Use boards of N by N cells; by default 2000");
    app.add_flag("--record", record,
                 "Run every experiment, and keep the results");
    app.callback([&] {
        if (side && (record || *side < 100 || *side > 10'000))
            throw cli::Failure(cli::bad_input,
                               "--side takes a number from 100 to 10000, and "
                               "cannot go with --record");
        Runner runner;
        race_the_peers(runner, static_cast<int>(side.value_or(usual_side)));
        cli::print(setting(runner.recording()) + "\n" +
                   peer_table(runner.recording()) + "\n" +
                   headline(runner.recording()));
        if (!record) return;
        cli::flush();
        weigh_the_ideas(runner);
        grow_the_boards(runner);
        test_the_scale(runner);
        cli::write_file(recording_path, to_text(runner.recording()));
        cli::print("\nRecorded. ./course sync puts the figures in the book.\n");
    });
    return cli::run_main(app, argc, argv);
}
