// The examples on the manual's page about the library.
#include "firenet/board/generators.hpp"
#include "firenet/graph/hopcroft_karp.hpp"
#include "firenet/solve.hpp"
#include "firenet/text/reader.hpp"

#include <doctest/doctest.h>

using namespace firenet;

/// One line per board, then the error if there was one.
static std::string count_boards(const std::string& text) {
    BoardReader reader(bytes_of(text), {.open = "_", .wall = "#", .pit = ""});
    std::string lines;
    while (const std::optional<Sketch> sketch = reader.next())
        lines += std::to_string(solve(sketch->board).placement.size()) + "\n";
    if (reader.error()) lines += describe(*reader.error(), "text");
    return lines;
}

/// Solves on two threads, and checks the answer without trusting the solver.
static bool solve_and_prove(const Board& board) {
    const Solution best = solve(board, {.threads = 2, .cover = true});
    return check_certificate(board, best.placement, *best.cover) ==
           Verdict::proved;
}

/// Three workers and two jobs. An edge says that a worker can do a job.
static Matching assign_jobs() {
    const std::vector<Edge> can_do{
        {Left{0}, Right{0}}, {Left{0}, Right{1}}, {Left{1}, Right{0}}};
    return hopcroft_karp(BipartiteGraph(3, 2, can_do));
}

TEST_CASE("the manual's examples do what they say") {
    CHECK(
        count_boards("2\n__\n_#\n1\n?\n").starts_with("2\ntext:5:1: unknown"));
    CHECK(solve_and_prove(random_board(30, 30, {0.2, 0.1}, 1)));
    CHECK(assign_jobs().size() == 2);
}
