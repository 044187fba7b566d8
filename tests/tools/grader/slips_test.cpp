// The plain sentences, against what this build's compiler really says.
#include "common.hpp"
#include "tools/grader/slips.hpp"

using namespace firenet;
using namespace firenet::exercises;

TEST_CASE("each usual slip with the kit's types is told from the others") {
    const std::vector<std::pair<std::string, std::string>> slips{
        {"for (int r : graph.neighbours(left)) {}",
         "mixes a vertex and an int"},
        {"graph.neighbours(0);", "mixes a vertex and an int"},
        {"matching.partner(3);", "mixes a vertex and an int"},
        {"ints[left] = 1;", "mixes a vertex and an int"},
        {"layer[0] = 1;", "mixes a vertex and an int"},
        {"++left;", "mixes a vertex and an int"},
        {"if (left == -1) {}", "mixes a vertex and an int"},
        {"ints.push_back(left);", "mixes a vertex and an int"},
        {"Edge edge{1, 2};", "mixes a vertex and an int"},
        {"for (Left l : graph.neighbours(left)) {}", "mixes Left and Right"},
        {"matching.pair(right, left);", "mixes Left and Right"},
        {"layer[right] = 1;", "mixes Left and Right"},
        {"if (left == right) {}", "mixes Left and Right"},
        {"Left owner = matching.partner(right);",
         "takes a std::optional for its vertex"},
        {"if (matching.partner(right) == -1) {}",
         "takes a std::optional for its vertex"},
        {"graph.neighbours(matching.partner(right));",
         "takes a std::optional for its vertex"},
        {"marks[right] = true;", "misuses Marks"},
        {"marks.insert(right);", "misuses Marks"},
        {"edges.push_back({1, 2});", "makes an Edge of something else"},
        {"ints[segments.at(cell).row] = 1;", "mixes a segment and an int"},
        {"int row = segments.at(cell).row;", "mixes a segment and an int"},
        {"Edge edge{segments.at(cell).row, right};",
         "takes a segment for a vertex"},
        {"cell.col;", "names a part that a Cell lacks"},
        {"board.is_open(1, 2);", "mixes a Cell and an int"},
        {"board.is_open(ints[0], ints[1]);", "mixes a Cell and an int"},
        {"board.is_open(3);", "mixes a Cell and an int"},
        {"ints[cell] = 1;", "mixes a Cell and an int"},
        {"for (int step : directions) {}", "mixes a Cell and an int"},
        {"board[1][2];", "indexes the board"},
        {"cell += cell;", "uses += on a type that lacks it"},
        {"cell - cell;", "does arithmetic on a Cell"},
        {"int array[3]; array[left] = 1;", "an index that is no int"},
        {"nonsense;", ""},
        {"turnLeft(3);", ""},
        {"int rows = board.rows;", ""},
        {"std::string text = 3.5;", ""}};
    std::string source =
        "#include \"exercises/kit.hpp\"\n"
        "extern BipartiteGraph graph; extern Matching matching;\n"
        "extern Left left; extern Right right; extern std::vector<int> ints;\n"
        "extern Table<Left, int> layer; extern Marks<Right> marks;\n"
        "extern std::vector<Edge> edges; extern Segments segments;\n"
        "extern Cell cell; extern Board board;\n#line 1\n";
    for (std::size_t i = 0; i < slips.size(); ++i)
        source +=
            "void f" + std::to_string(i) + "() { " + slips[i].first + " }\n";
    cli::Command compile{{"env", "LC_ALL=C", COMPILER, "-std=c++20",
                          "-fsyntax-only", "-I", test::source_path("code"),
                          "-x", "c++", "-"},
                         source};
#ifdef __clang__
    compile.words.emplace_back("-ferror-limit=0");
#endif
    const std::vector<std::string> said = lines_of(cli::run(compile).errors);

    for (std::size_t i = 0; i < slips.size(); ++i) {
        const auto error = std::find_if(
            said.begin(), said.end(), [&](const std::string& line) {
                return line.starts_with("<stdin>:" + std::to_string(i + 1) +
                                        ":") &&
                       contains(line, " error: ");
            });
        REQUIRE_MESSAGE(error != said.end(), slips[i].first);
        const Slip* slip = find_slip({error, said.end()});
        CHECK_MESSAGE((slip ? slip->fault : "") == slips[i].second, *error);
    }
}
