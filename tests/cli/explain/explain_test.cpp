#include "cli/system/files.hpp"
#include "firenet/draw/json.hpp"
#include "firenet/solve.hpp"
#include "firenet/text/write.hpp"
#include "support/support.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

using namespace firenet;
using Json = nlohmann::json;
using test::has;
namespace fs = std::filesystem;

namespace {

const std::string corner = "2\n..\n.X\n";

cli::Finished explain(std::vector<std::string> words,
                      const std::string& input = "") {
    words.insert(words.begin(), {"firenet", "explain"});
    return test::run_program(words, input);
}

/// The page's data, which like a browser we end at the first end tag.
Json data_of(const std::string& page) {
    const std::size_t start = page.find('>', page.find("id=\"data\"")) + 1;
    return Json::parse(page.substr(start, page.find("</", start) - start));
}

Json explained(const Board& board, std::string_view method) {
    const auto run = explain({"-o", "-", "--algorithm", std::string(method)},
                             to_input(board));
    REQUIRE(run.succeeded());
    return data_of(run.output);
}

/// What the checker makes of the last scene's blockhouses and shaded segments.
Verdict ending(const Board& board, const Json& data) {
    const Json& last = data.at("scenes").back();
    Placement placement;
    for (const int index : last.at("placement"))
        placement.push_back(board.cell(index));
    Cover cover;
    for (const char* side : {"rows", "columns"}) {
        for (const int id : last.at(side)) {
            const Json& ends = data.at("layout").at(side).at(id).at("ends");
            cover.push_back({board.cell(ends.at(0)), board.cell(ends.at(1))});
        }
    }
    return check_certificate(board, placement, cover);
}

} // namespace

TEST_CASE("every method's page ends with a certificate that checks") {
    std::vector<Board> boards = test::seeded_boards(5, 7);
    for (const char* sketch : {"../.X", ".../..X/.X.", "X", "o"})
        boards.push_back(test::board_of(sketch));
    for (const Board& board : boards) {
        for (const MethodInfo& method : methods) {
            INFO(to_sketch(board), " ", std::string(method.name));
            CHECK(ending(board, explained(board, method.name)) ==
                  Verdict::proved);
        }
    }
}

TEST_CASE("a runaway search on the largest board skips to the certificate") {
    const Board board(json::max_side, json::max_side);
    const Json data = explained(board, "naive-dfs");
    REQUIRE(data.at("scenes").size() == json::max_scenes + 2);
    CHECK(has(data.at("scenes").at(json::max_scenes).at("caption"), "Skip"));
    CHECK(ending(board, data) == Verdict::proved);
}

TEST_CASE("of several boards the page shows the first, and says so") {
    const std::string two = corner + "1 3\n...\n";
    const auto first = explain({"-o", "-"}, two);
    CHECK(data_of(first.output).at("layout").at("width") == 2);
    CHECK(has(first.errors, "2 boards"));

    const auto second = explain({"-o", "-", "--board", "2"}, two);
    CHECK(data_of(second.output).at("layout").at("width") == 3);
    CHECK(second.errors.empty());
}

TEST_CASE("the symbol options apply") {
    const auto run =
        explain({"-o", "-", "--open", "*", "--wall", "."}, "1 3\n*.*\n");
    CHECK(data_of(run.output).at("scenes").back().at("placement").size() == 2);
}

TEST_CASE("a refusal names its cause and leaves the old page alone") {
    const cli::ScratchFolder folder;
    const std::string page = folder.path() / "page.html";
    cli::write_file(page, "old");
    const auto refuses = [&](const cli::Finished& run, int status,
                             const std::string& cause) {
        INFO(run.errors);
        CHECK(run.code == status);
        CHECK(has(run.errors, cause));
        CHECK(cli::read_file(page) == "old");
    };
    refuses(explain({}, corner), 2, "-o");
    refuses(explain({"-o", page}, "0\n"), 2, "0 boards");
    refuses(explain({"-o", page, "--board", "0"}, corner), 2, "no board 0");
    refuses(explain({"-o", page, "--board", "2"}, corner), 2, "no board 2");
    refuses(explain({"-o", page, "--algorithm", "x"}, corner), 2, "kuhn");
    refuses(explain({"-o", page}, corner + "1\n?\n"), 2, "<stdin>:5:1");
    refuses(explain({"-o", folder.path()}, corner), 2, "cannot write");
    refuses(explain({"-o", page}, to_input(Board(1, 25))), 3, "at most 24");
    refuses(explain({"-o", page}, to_input(Board(25, 1))), 3, "at most 24");
}

TEST_CASE("the input is never overwritten, under any of its names") {
    const cli::ScratchFolder folder;
    const fs::path input = folder.path() / "board.in";
    cli::write_file(input, corner);
    fs::create_symlink(input, folder.path() / "soft");
    fs::create_hard_link(input, folder.path() / "hard");
    for (const char* output : {"board.in", "./board.in", "soft", "hard",
                               "new/../board.in", "new/../soft"}) {
        INFO(std::string(output));
        const auto run = explain({input, "-o", folder.path() / output});
        CHECK(run.code == 2);
        CHECK(has(run.errors, "is the input"));
        REQUIRE(cli::read_file(input) == corner);
    }
    const auto redirected =
        cli::run({{"sh", "-c", R"("$0" explain -o "$1" < "$1")",
                   fs::path(BIN_FOLDER) / "firenet", input}});
    CHECK(has(redirected.errors, "is the input"));
    CHECK(cli::read_file(input) == corner);
}

TEST_CASE("a file's name stays text in the page") {
    const cli::ScratchFolder folder;
    const std::string input = folder.path() / "<!--\"\\é</script>{{data}}";
    cli::write_file(input, corner);
    const auto run = explain({input, "-o", "-"});
    CHECK(data_of(run.output).at("source") == input + ":1:1");
    CHECK_FALSE(has(run.output, "<!--"));
}
