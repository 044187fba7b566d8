#include "../programs.hpp"

using namespace firenet;
using namespace firenet::test;

TEST_CASE("every program has --help with an example, and --version") {
    const Desk desk;
    std::vector<std::string> commands = readers();
    commands.insert(commands.end(),
                    {"firenet", "firenet generate", "firenet judge"});
    for (const std::string& command : commands) {
        INFO(command);
        CHECK(has(desk.sh(command + " --help").output, "Example:"));
        CHECK(desk.sh(command + " --version").output.starts_with("firenet "));
    }
}

TEST_CASE("a number with a leading 0 is decimal") {
    CHECK(Desk()
              .sh("firenet generate open --size 010")
              .output.starts_with("10\n"));
}

TEST_CASE("every program names the file, place and cause of bad input") {
    const Desk desk;
    desk.write("typo", "2\n..\n.?\n");
    desk.write("huge", "10001 10000\n");
    for (const std::string& command : readers()) {
        desk.check_fails(command + " absent", 2,
                         "absent: cannot read: No such");
        desk.check_fails(command + " .", 2, ".: cannot read: it is a folder");
        desk.check_fails(command + " typo", 2, "typo:3:2: unknown symbol '?'");
        desk.check_fails(command + " huge", 3, "huge:1:1: this board is too");
        desk.check_fails(command + " --open . --wall . board", 2,
                         "'.' cannot stand for both");
    }
}

TEST_CASE("answers that were printed before an error stand") {
    const cli::Finished finished = Desk().sh("firenet solve board absent");
    CHECK(finished.output == "4\n");
    CHECK(finished.code == 2);
}

TEST_CASE("text after the final 0 draws a warning, and the status stays 0") {
    Desk().check_fails("cat board board | firenet solve", 0,
                       "<stdin>:6:1: warning");
}

TEST_CASE("an answer comes, and the final 0 ends, while the input is open") {
    const cli::Finished finished = Desk().sh(R"(
        mkfifo in out
        firenet solve < in > out &
        exec 3> in 4< out
        printf '1\n.\n' >&3
        read -r answer <&4
        echo 0 >&3
        wait $! && echo "$answer")");
    CHECK(finished.output == "1\n");
}

TEST_CASE("a closed pipe ends a program quietly") {
    const Desk desk;
    for (const std::string start : {"", "trap '' PIPE; "}) {
        const cli::Finished finished = desk.sh(
            start + "firenet generate open --size 1 --count 999999999999"
                    " | firenet solve | head -n 1");
        CHECK(finished.output == "1\n");
        CHECK(finished.errors.empty());
    }
}

TEST_CASE("an unknown option is reported under one name") {
    const Desk desk;
    for (const std::string command : {"firenet", "firenet solve"})
        CHECK(desk.sh(command + " --colour")
                  .errors.starts_with("firenet: The following argument"));
}

TEST_CASE("a full disk is reported" *
          doctest::skip(!std::filesystem::exists("/dev/full"))) {
    const Desk desk;
    for (const std::string& command : readers())
        desk.check_fails(command + " board > /dev/full", 2, "No space left");
    desk.check_fails("printf '1 2\\nBB\\n' | firenet check > /dev/full", 2,
                     "No space left");
    desk.check_fails("firenet generate open --size 300 > /dev/full", 2,
                     "No space left");
    desk.check_fails("firenet explain board -o /dev/full", 2,
                     "/dev/full: cannot write: No space left");
}

TEST_CASE("an output that cannot be written is reported") {
    const Desk desk;
    desk.check_fails("firenet solve board >&-", 2, "cannot write");
    desk.check_fails("firenet solve board --dot board", 2, "board/board-1");
    desk.check_fails("firenet explain board -o .", 2, "cannot write");
}

TEST_CASE("memory follows the bytes that are read" *
          doctest::skip(!CAN_LIMIT_MEMORY)) {
    const Desk desk;
    const std::string capped = "(ulimit -v 60000; firenet solve --threads 1)";
    desk.check_fails("echo 10000 | " + capped, 2, "missing row");
    desk.check_fails("printf '1 100000000\\n.\\n' | " + capped, 2, "too short");
    desk.check_fails("printf '99999999999\\n1\\n.\\n' | " + capped, 2,
                     "wrong case count");
    // 100 MB pass through, for the most part as blanks to keep it quick.
    CHECK(desk.sh("yes \"$(printf '1%1000s\\n.' '')\" | head -n 200000 | " +
                  capped + " | grep -c 1")
              .output == "100000\n");
    desk.check_fails("yes \"$(printf %9000s '' | tr ' ' .)\" | " + capped, 3,
                     "out of memory");
}

TEST_CASE("a write that fails leaves the old file whole, and nothing else") {
    const Desk desk;
    desk.write("out/page", "old");
    for (const std::string name : {"page", "new"})
        desk.check_fails("ulimit -f 8; firenet explain board -o out/" + name, 2,
                         name + ": cannot write: File too large");
    CHECK(desk.sh("ls -A out; cat out/page").output == "page\nold");
}

TEST_CASE("a file that is written anew keeps its mode, and links to it") {
    const Desk desk;
    desk.write("page", "old");
    CHECK(desk.sh("chmod 640 page; ln -s page link; ln -s new loose; "
                  "firenet explain board -o link && test -L link && "
                  "firenet explain board -o loose && cmp page new && "
                  "firenet explain board -o /dev/stdout | cmp page && "
                  "ls -l page")
              .output.starts_with("-rw-r-----"));
}

TEST_CASE("check says how to read what solve --show prints") {
    const Desk desk;
    const std::string drop = "grep -v '[0-9]'";
    const std::string show = "firenet solve --show --cover in | ";
    for (const auto& [board, count] :
         {std::pair{"...\n.X.\n...\n", "4 blockhouses"},
          {"..\n..\n..\n", "2 blockhouses"},
          {"...\n...\n", "2 blockhouses"},
          {"XX\nXX\n", "0 blockhouses"}}) {
        desk.write("in", board);
        CHECK(has(desk.sh(show + "firenet check").errors, drop));
        CHECK(desk.sh(show + drop + " | firenet check").output ==
              "Legal and best: " + std::string(count) + ".\n");
    }
}

TEST_CASE("a limit of steps that is given holds in every program") {
    const Desk desk;
    const std::string board = "firenet generate random --size 30 | ";
    for (const std::string& program : chapters())
        desk.check_fails(board + program + " --max-steps 10", 3,
                         "within its limit of steps");
    desk.check_fails(board + "ch09-variations --bishops --max-steps 10", 3,
                     "within its limit of steps");
}
