#include "reading.hpp"

using namespace firenet;
using namespace firenet::test;

TEST_CASE("rows must agree with their size") {
    check_refused("2\n.X\n.\n", "3:2", "too short");
    check_refused("2\n. X\n. . X\n", "3:5", "too long");
    check_refused("3 2\n...\n...\n", "2:3", "ROWS COLUMNS, in that order");
    check_refused("1\n..\n0\n", "2:2", "too long");
    check_refused("2\n.X\n", "1:1", "missing row");
    check_refused("2\n.X\n0\n", "3:1", "missing row");
    check_refused("7000\n", "1:1", "missing row");
    check_refused("1\n.\nX\n", "3:1", "extra row");
    check_refused("2\n..\n..\n\n.X\n", "5:1", "extra row");
    check_refused("..\n.X.\n", "2:3", "too long");
}

TEST_CASE("a size must be whole and positive") {
    check_refused(" -2\n..\n..\n", "1:2", "negative");
    check_refused("2 0\n", "1:1", "zero");
    check_refused("2.5\n..\n..\n", "1:1", "a size is one whole number");
    check_refused("2 2 2\n..\n..\n", "1:1", "a size is one whole number");
}

TEST_CASE("a size over the limit is refused before any row is read") {
    for (const std::string size :
         {"10001 10000\n", "1 100000001\n", "4294967297 4294967297\n",
          "123456789012345678901234567890\n", "10001\n.\n", "1\n.\n10001\n"}) {
        int reads = 0;
        const Reading reading = read_all([&](char* buffer, std::size_t room) {
            return ++reads == 1 ? size.copy(buffer, room) : 0;
        });
        INFO(size);
        CHECK((reading.error && reading.error->over_limit));
        CHECK(reads == 1);
    }
    check_refused("10000\n", "1:1", "missing row");
}

TEST_CASE("a case count must be right") {
    check_refused("2\n1\n.\n0\n", "1:1", "says 2 boards, but the input has 1");
    check_refused("1\n1\n.\n1\nX\n", "1:1", "another starts on line 4");
    check_refused("3\n..\n..\n\n..\n..\n", "1:1", "wrong case count");
}

TEST_CASE("an input with no board is refused") {
    for (const char* text : {"", "\n \n", "\uFEFF", ",,\n"})
        check_refused(text, "1:1", "empty");
    check_refused("Dear reader,\nthere is no board here.\n", "1:1",
                  "only text");
}

TEST_CASE("an unknown symbol's message points to the options") {
    check_refused("2\n.X\n·.\n", "3:1", "'·' (U+00B7)");
    check_refused("1 4\n…?\n", "2:2", "--open, --wall and --pit");
    check_refused("**\n**\n", "1:1", "--open, --wall and --pit");
    check_refused("2\n0 1\n1 0\n", "2:1", "--open, --wall and --pit");
    check_refused("2\nB.\n..\n", "2:1", "unknown symbol 'B'");
    check_refused("1 2\n\".X\n", "2:1", "unknown symbol '\"'");
}

TEST_CASE("a mistyped row is never skipped as a title") {
    for (const std::string row :
         {"?...", "Y..X", "????", "WWWW", "abcd", "ab.d", "OOOO", "O.O", "----",
          "。。X。", "A,B,C,D"}) {
        check_refused(row + "\n....\n....\n", "1:1", "unknown symbol");
        check_refused("....\n" + row + "\n....\n", "2:1", "unknown symbol");
        check_refused("1 4\n....\n" + row + "\n1\n.\n", "3:1",
                      "unknown symbol");
        check_refused("4\n" + row + "\n1\n.\n", "2:1", "unknown symbol");
    }
    check_refused(".?.\n1\n.\n", "1:2", "unknown symbol");
    check_refused("...\n000\n", "2:1", "number where a row should be");
}

TEST_CASE(
    "without sizes, a blank line that may lie inside a board is refused") {
    check_refused("..X\n\n...\n\nX..\n", "3:1", "blank line");
    check_refused("..X.\n....\n\nX...\n....\n", "4:1", "blank line");
    CHECK(read_all(bytes_of("..X\n\n...\nX..\n")).boards.empty());
}

TEST_CASE("a row that may be several rows is refused") {
    check_refused(".X. ... X..\n", "1:1", "one row or several");
}

TEST_CASE("boards have sizes or have none") {
    check_refused("..\n..\n\n1\n.\n", "4:1",
                  "every board a size line, or none");
}

TEST_CASE("an empty spreadsheet cell is not taken for anything") {
    check_refused("3\n.,,X\n", "2:3", "empty");
    check_refused(",.,X\n.,X,\n", "2:1", "empty");
    check_refused(",X,\n,X,\n,X,\n", "1:2", "empty");
    check_refused("X,X\n,\nX,X\n", "1:1", "empty");
    check_refused("X\t\t\n\tX\t\n\t\tX\n", "1:1", "empty");
    check_refused(".\t\tX\n.\tX\t\n", "2:1", "empty");
    check_refused("..,X\n.,.X\n", "1:3", "separator");
}

TEST_CASE("digits that read two ways are refused") {
    const Symbols digits{"1", "2", "0"};
    check_refused("1 2\n1 1\n", "1:1", "digits for symbols", digits);
    CHECK(boards_in("1\n1 2\n1 1\n", digits) == "..");
    check_refused("0\n", "1:1", "final 0", digits);
    check_refused("2 2\n1 1\n", "1:1", "missing row", digits);
}

TEST_CASE("symbols that clash or cannot be seen are refused") {
    CHECK(boards_in("1\n.\n", {".é", "é", ""})
              .starts_with("'é' (U+00E9) cannot stand for both an open cell "
                           "and a wall\n"));
    CHECK(
        boards_in("1\n.\n", {".", "B", "", "B"})
            .starts_with("'B' cannot stand for both a wall and a blockhouse"));
    CHECK(boards_in("1\n.\n", {" ", "X", ""}).starts_with("' ' cannot stand"));
}

TEST_CASE("what is not text is refused, even if it never ends") {
    check_refused(std::string("PK\3\4\0\0", 6), "1:1", "not plain text");
    check_refused("1 2\n.\xFF\n", "2:2", "neither UTF-8 nor UTF-16");
    check_refused(std::string("\xFF\xFE.\0.", 5), "1:2", "UTF-16");
    for (const std::string& piece :
         {std::string(1, '\0'), std::string("yes\n")})
        CHECK(read_all([&](char* buffer, std::size_t size) {
                  return piece.copy(buffer, size);
              }).error);
}

TEST_CASE("a message shows the line with a caret under the place") {
    CHECK(boards_in("2\n.\t?\n")
              .starts_with("input:2:3: unknown symbol '?'\n"
                           "  . ?\n"
                           "    ^\n"));
}

TEST_CASE("a message is short and holds no control character") {
    const std::string dots(100'000, '.');
    const std::string said =
        boards_in("1 9\n" + dots + "\x1B[2J\xC2\x9B\a" + dots + "\n");
    CHECK(said.starts_with("input:2:100001: unknown symbol U+001B\n"));
    CHECK(said.size() < 400);
    CHECK(said.find_first_of("\x1B\x9B\a") == std::string::npos);
    CHECK(describe({1, 1, "wrong"}, "a\x1B") == "a\uFFFD:1:1: wrong\n");
}

TEST_CASE("a maze with spaces for open cells is never read in silence") {
    const std::string advice = "A space is not a cell";
    check_refused("# ###\n### #\n## ##\n", "1:1", advice);
    check_refused("#B ##\n## B#\n", "1:1", advice, {".", "#", "", "B"});
    check_refused("#####\n#   #\n#####\n", "2:6", advice);
    check_refused("#   #\n#####\n", "2:3", advice);
    check_refused("3 5\n# ###\n### #\n## ##\n", "2:6", advice);
    for (const char* doubtful : {"# # #\n# # #\n", "#. ##\n# .##\n"})
        CHECK(boards_in(doubtful) ==
              "warning: read this board without its spaces");
    CHECK(boards_in("2 3\n# # #\n# # #\n") == "XXX/XXX");
    CHECK(boards_in(".. .X\nX. ..\n") == "...X/X...");
    CHECK(boards_in("X, X\nX, X\n") == "XX/XX");
}
