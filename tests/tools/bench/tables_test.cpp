#include "cli/system/files.hpp"
#include "support/support.hpp"
#include "tools/bench/tables.hpp"

#include <doctest/doctest.h>

using namespace firenet::bench;
using firenet::test::has;

namespace {

/// The fastest peers take 40 ms on one family and 5,000 or more on the other.
Recording invented() {
    Recording recording{"A machine", {}};
    const auto add = [&](const char* family, const char* solver, double time) {
        const BoardId board{family, 2000, 2000};
        recording.results.push_back(
            {"peers", board, solver, time, time == 5000, 1024});
    };
    for (const std::string peer : peers) {
        add("open", peer.c_str(), peer == "igraph" ? 40 : 90);
        add("2% walls", peer.c_str(), 5000);
    }
    add("open", "one-thread", 80);
    add("open", "threaded", 20);
    add("2% walls", "one-thread", 625);
    add("2% walls", "threaded", 100);
    return recording;
}

} // namespace

TEST_CASE("a lead is over the family's fastest peer, or else over the limit") {
    const std::string table = peer_table(invented());
    CHECK(has(table, "| open | 90 | 90 | 40 | 90 | 80 | 20 | 0.5× | 2.0× |"));
    CHECK(has(table, "| over 5,000 | 625 | 100 | 8.0× | 50× |"));
    CHECK(has(table, "| geometric mean |  |  |  |  |  |  | 2.0× | 10× |"));
    CHECK(has(table, "best family |  |  |  |  |  |  | 0.5× | 2.0× |"));
}

TEST_CASE("the headline gives the worst family as well as the mean") {
    CHECK(has(headline(invented()), "on one thread 2.0 times (0.5 at worst)"));
}

TEST_CASE("a narrow loss is not rounded up to a draw") {
    Recording recording = invented();
    for (Result& result : recording.results)
        if (result.board.family == "open" && result.solver == "threaded")
            result.milliseconds = 41;
    CHECK(has(peer_table(recording), "| 80 | 41 | 0.5× | 0.9× |"));
    CHECK(has(headline(recording), "mean; 0.9 at"));
}

TEST_CASE("a recording survives being written and read") {
    const Recording again = parse_recording(to_text(invented()));
    CHECK(again.setting == "A machine");
    CHECK(peer_table(again) == peer_table(invented()));
    CHECK(again.results.front().peak_bytes == 1024);
}

TEST_CASE("a damaged or incomplete recording is refused") {
    using firenet::cli::Failure;
    CHECK_THROWS_WITH_AS(
        parse_recording("setting\nheading\npeers\topen\tbtf\t9\n"),
        "line 3 of the recording is damaged. Run ./course bench --record.",
        Failure);
    CHECK_THROWS_AS(scaling_table(invented()), Failure);
    Recording cut = invented();
    cut.results.pop_back();
    CHECK_THROWS_AS(peer_table(cut), Failure);
}
