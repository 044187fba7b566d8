#include "report.hpp"

#include "firenet/text/diagnostic.hpp"

using namespace firenet;
using test::Desk;
using test::has;
using test::report;
using test::says;

namespace {

std::string advice_on(const std::string& fault) {
    return report(Desk(), "-- \"$1\" " + fault);
}

std::string last_line(std::string text) {
    text.pop_back();
    return text.substr(text.rfind('\n') + 1);
}

void write_script(const Desk& desk, const std::string& text) {
    desk.write("mine", text);
    std::filesystem::permissions(desk / "mine",
                                 std::filesystem::perms::owner_all);
}

/// Right on 1x1 boards, but for its line ends.
const std::string crlf_body =
    "while read n && [ $n != 0 ]; do\r\n"
    "read row\r\n"
    "if [ $row = X ]; then echo 0; else echo 1; fi\r\n"
    "done\r\n";

} // namespace

TEST_CASE("right counts in the wrong layout get: one answer per line") {
    for (const std::string gap : {" ", ",", ", ", "\t", "", "\n\n", ",\n"}) {
        const std::string text = advice_on("ends-with '" + gap + "'");
        INFO(text);
        CHECK(says(text, "the counts are right"));
        CHECK(says(text, "one answer per line"));
        CHECK(!says(text, "clear"));
    }
}

TEST_CASE("words between the answers are not taken for stale state") {
    const std::string text =
        report(Desk(), "-- sh -c '\"$0\" | sed \"1!s/^/and /\"' \"$1\"");
    CHECK(says(text, "one answer per line"));
    CHECK(!says(text, "clear"));
}

TEST_CASE("a number printed before the answer is not taken for a bad count") {
    const std::string text = report(Desk(), "-- cat");
    CHECK(says(text, "more lines than there are boards"));
    CHECK(!says(text, "No legal placement"));
}

TEST_CASE("a program that ignores its input is asked about freopen") {
    for (const std::string script :
         {"\"$0\" >output.txt", "\"$0\" <input.txt", "\"$0\" <board",
          "kill -KILL $$", "yes 0"}) {
        const std::string text =
            report(Desk(), "-- sh -c '" + script + "' \"$1\"");
        INFO(text);
        CHECK(says(text, "freopen"));
    }
}

TEST_CASE("a program that reads its input is not asked about freopen") {
    CHECK(!says(advice_on("complains"), "freopen"));
    CHECK(!says(report(Desk(), "-- sh -c '\"$0\" | sed /^0/d' \"$1\""),
                "freopen"));
}

TEST_CASE("a full array of answers is asked about, with the input in a file") {
    for (const std::string fault : {"crashes", "spoils", "stops"}) {
        for (const int size : {100, 300, 1000}) {
            const Desk desk;
            const std::string text = report(
                desk, "-- \"$1\" array-" + fault + " " + std::to_string(size));
            INFO(text);
            CHECK(says(text, "array of fixed size"));
            CHECK(!says(text, "clear"));
            const std::string answers =
                desk.sh("firenet solve \"$1\"", last_line(text)).output;
            CHECK(std::count(answers.begin(), answers.end(), '\n') == size + 1);
        }
    }
}

TEST_CASE("each long input gets a file of its own") {
    const Desk desk;
    const std::string first =
        last_line(report(desk, "-- \"$1\" array-spoils 30"));
    cli::write_file(first, "mine");
    CHECK(last_line(report(desk, "-- \"$1\" array-spoils 30")) != first);
    CHECK(cli::read_file(first) == "mine");
}

TEST_CASE("a verdict is given even if the input cannot be saved") {
    CHECK(says(report(Desk(), "-- \"$1\" array-spoils 30", "60", "missing"),
               "--json prints it"));
}

TEST_CASE("a failure only above 4x4 is asked about arrays for the contest") {
    for (const std::string fault : {"fits-side 4", "dies-at-5x5"})
        CHECK(says(report(Desk(), "--max-size 5 -- \"$1\" " + fault),
                   "arrays sized for the contest"));
    CHECK(!says(advice_on("fits-side 3"), "contest"));
}

TEST_CASE("boards that are right alone get a question that fits the failure") {
    const std::string stale = report(Desk(), "--max-size 3 -- \"$1\" stale");
    CHECK(says(stale, "in a run of its own"));
    CHECK(says(stale, "clear all that it keeps"));
    const std::string one_board = advice_on("one-board");
    CHECK(says(one_board, "go on to the final 0"));
    CHECK(!says(one_board, "clear"));
}

TEST_CASE("a failure that does not repeat is reported as such") {
    const Desk desk;
    write_script(desk, "[ -e ran ] && exec \"$1\"; : >ran");
    CHECK(says(report(desk, "-- sh mine \"$1\""), "again, it was right"));
}

TEST_CASE("CRLF is named as the cause however a script is run") {
    const Desk desk;
    write_script(desk, "#!/bin/sh\r\n" + crlf_body);
    desk.check_fails("firenet judge -- ./mine", 2, "line ends (CRLF)");
    desk.check_fails("PATH=\"$PWD:$PATH\" firenet judge -- mine", 2, "(CRLF)");
    write_script(desk, "#!/usr/bin/env sh\r\n" + crlf_body);
    for (const std::string command : {"./mine", "sh mine", "bash -e mine"})
        CHECK(says(report(desk, "-- " + command),
                   "(CRLF), and a copy without them gets this input right"));
    CHECK(has(cli::read_file(desk / "mine"), crlf_body));
}

TEST_CASE("CRLF that does no harm is not blamed") {
    const Desk desk;
    write_script(desk, "exec \"$1\" first-fit #\r\n");
    CHECK(!says(report(desk, "-- sh mine \"$1\""), "CRLF"));
}

TEST_CASE("a missing interpreter is named") {
    const Desk desk;
    write_script(desk, "#!/no/such/python -u\n");
    desk.check_fails("firenet judge -- ./mine", 2, "names '/no/such/python'");
    write_script(desk, "#!/usr/bin/env no-such-python\n");
    CHECK(says(report(desk, "-- ./mine"), "line names 'no-such-python'"));
}

TEST_CASE("a script that may not be run gets the command that allows it") {
    const Desk desk;
    desk.write("mine", "#!/bin/sh\n");
    desk.check_fails("firenet judge -- ./mine", 2, "chmod +x ./mine");
}

TEST_CASE("a report is short and printable whatever the program prints") {
    const Desk desk;
    std::string bytes;
    for (int at = 0; at < 100'000; ++at)
        bytes += static_cast<char>(at * 7);
    for (const std::string& noise :
         {bytes, std::string(100'000, 'x'), std::string(5000, '\n') + "0",
          std::string("\x1B[2J\v\f\r\u2028\u0085")}) {
        desk.write("noise", noise);
        std::istringstream text(
            report(desk, "-- sh -c 'cat noise; cat noise >&2'"));
        for (std::string line; std::getline(text, line);) {
            CHECK(line == printable(line));
            CHECK(line.size() <= 3 * 80);
        }
    }
}

TEST_CASE("a large board goes to a file, with or without a drawing") {
    for (const int side : {12, 40}) {
        const Desk desk;
        write_script(desk, "yes trace | head -n 20 >&2; exec \"$@\"");
        const std::string text =
            report(desk, "--max-size " + std::to_string(side) +
                             " -- sh mine \"$1\" fits-side " +
                             std::to_string(side - 1));
        CHECK(has(text, "a best placement: ") == (side == 12));
        CHECK(cli::read_file(last_line(text))
                  .starts_with(std::to_string(side) + "\n"));
    }
}
