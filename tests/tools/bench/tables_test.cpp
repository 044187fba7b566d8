#include "cli/system/files.hpp"
#include "support/support.hpp"
#include "tools/bench/tables.hpp"

#include <doctest/doctest.h>

using namespace firenet::bench;
using firenet::test::has;

namespace {

/// The fastest peers take 40 ms on one family and 5,000 or more on the other.
/// Turned, the first family takes the tuned solver `turned` ms.
Recording invented(double turned = 80) {
    Recording recording{"A machine", {}};
    const auto race = [&](const char* experiment, const BoardId& board,
                          double ours) {
        const auto add = [&](const std::string& solver, double time) {
            recording.results.push_back(
                {experiment, board, solver, time, time == 5000, 1024});
        };
        for (const std::string peer : peers)
            add(peer, board.family != "open" ? 5000
                      : peer == "igraph"     ? 40
                                             : 90);
        add("released", 30);
        add("one-thread", ours);
    };
    race("orientations", {"open", 2000, 2000, 0}, 20);
    race("orientations", {"open", 2000, 2000, 1}, turned);
    race("peers", {"open", 2000, 2000}, 20);
    race("peers", {"2% walls", 2000, 2000}, 100);
    return recording;
}

} // namespace

TEST_CASE("a lead is over the family's fastest peer, or else over the limit") {
    const std::string table = peer_table(invented());
    CHECK(has(table, "| open | 90 | 90 | 40 | 90 | 20 | 2.0× |"));
    CHECK(has(table, "| over 5,000 | 100 | >50× |"));
    CHECK(has(table, "| geometric mean |  |  |  |  |  | 10× |"));
    CHECK(has(table, "| median |  |  |  |  |  | 2.0× |"));
}

TEST_CASE("the headline gives the worst orientation as well as the mean") {
    const std::string text = headline(invented());
    CHECK(has(text, "On 2 families of boards of 4 million cells"));
    CHECK(has(text, "one thread is 10 times"));
    CHECK(has(text, "orientation it is 0.5 times"));
}

TEST_CASE("a narrow loss is not rounded up to a draw") {
    CHECK(has(orientation_table(invented(41)), "| open | 2.0 | 0.9 |"));
    CHECK(has(headline(invented(41)), "it is 0.9 times"));
}

TEST_CASE("the release is compared over all the orientations") {
    CHECK(has(release_table(invented()), "| geometric mean | 0.75× |"));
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
