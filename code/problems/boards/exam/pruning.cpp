/// \file
/// Chapter 3's trace: the calls of the pruned search.
#include "firenet/search/branch_and_bound.hpp"
#include "problems/boards/exam/paper_board.hpp"
#include "problems/boards/exam/questions.hpp"
#include "problems/exam/listener.hpp"

#include <algorithm>

namespace firenet::problems::exam {
namespace {

/// One call of the pruned search.
struct PrunedCall {
    Placement standing;
    std::vector<Cell> remaining;
    int rows;
    int columns;
    int best;
    std::string action = "branch";

    int bound() const {
        return static_cast<int>(standing.size()) + std::min(rows, columns);
    }
};

struct PrunedRun {
    Board board;
    std::vector<PrunedCall> calls{};
    Placement best{};
};

/// Seven to nine calls. It branches once, and makes a forced move. It prunes a
/// call that still has remaining cells.
std::optional<PrunedRun> draw_for_pruned(Random& random) {
    const int walls = 5 + random.below(3);
    PrunedRun run{scattered_board(random, 4, 4, walls)};
    Listener listener;
    lesson::PrunedSearch<Listener> search{run.board, listener};
    const auto in_use = [](const auto& counts) {
        return static_cast<int>(std::count_if(
            counts.begin(), counts.end(), [](int cells) { return cells > 0; }));
    };
    int branches = 0;
    bool forces = false;
    bool saves = false;
    listener.on<Called<int>>([&](Called<int> first) {
        const auto left = search.survey(first.argument);
        run.calls.push_back({search.position.placement(), left.cells,
                             in_use(left.in_row), in_use(left.in_column),
                             static_cast<int>(search.best.size())});
    });
    listener.on<Called<Cell>>([&](Called<Cell>) { ++branches; });
    listener.on<NewBest>([&](NewBest) { ++run.calls.back().best; });
    listener.on<Cut>([&](Cut) {
        run.calls.back().action = "prune";
        saves = saves || !run.calls.back().remaining.empty();
    });
    listener.on<Placed>([&](Placed placed) {
        if (!placed.forced) return;
        run.calls.back().action = "force " + letter_of(run.board, placed.cell);
        forces = true;
    });
    search.explore(0);
    run.best = search.best;
    if (!within(std::ssize(run.calls), 7, 9) || branches != 1 || !forces ||
        !saves)
        return std::nullopt;
    return run;
}

Diagram pruned_step(const Board& board, const PrunedCall& call) {
    Panel panel = lettered_board(board);
    for (const Cell cell : open_cells(board))
        if (std::count(call.remaining.begin(), call.remaining.end(), cell) == 0)
            panel.shapes[board.index(cell)].look = Look::dark;
    for (const Cell cell : call.standing)
        panel.shapes.push_back(
            {Look::piece, centre_of(cell), {24, 24}, letter_of(board, cell)});
    const auto letter = [&](Cell cell) { return letter_of(board, cell); };
    return {
        {with_title(panel, "shaded: not remaining")},
        "The blockhouses are " + letters_of(board, call.standing) +
            ". Remaining cells: " + listed(call.remaining, letter) +
            ".\nThe bound is " + text(std::ssize(call.standing)) + " + min(" +
            text(call.rows) + ", " + text(call.columns) + ") = " +
            text(call.bound()) + ", and `best` has " + text(call.best) + ".\n" +
            (call.action == "prune" ? "The bound is no larger, so prune."
             : call.action == "branch"
                 ? "No remaining cell is alone in a segment. Branch on the row "
                   "segment of " +
                       letter(call.remaining.front()) + "."
                 : "The first remaining cell that is alone in a segment is " +
                       call.action.substr(call.action.size() - 1) + ".")};
}

} // namespace

Question pruned_question(std::uint64_t seed) {
    const PrunedRun run = draw_until(seed, draw_for_pruned);
    Grid table{.head = {"blockhouses that stand", "row segments",
                        "column segments", "bound", "size of `best`", "action"},
               .room = 10};
    std::vector<Diagram> working;
    for (const PrunedCall& call : run.calls) {
        table.rows.push_back({letters_of(run.board, call.standing),
                              text(call.rows), text(call.columns),
                              text(call.bound()), text(call.best),
                              call.action});
        working.push_back(pruned_step(run.board, call));
    }
    const Panel board = lettered_board(run.board);
    return {
        .text = "Run the pruned search with all four rules. Each call of "
                "`explore` first updates `best`. The remaining cells are those "
                "that are free and undecided. The call counts the segments of "
                "each kind that have a remaining cell. Its bound is the number "
                "of blockhouses that stand, plus the smaller count. It prunes "
                "if the bound is no larger than the size of `best`. If not, it "
                "makes the first forced move in reading order. If there is "
                "none, it branches on the row segment of the first remaining "
                "cell: it tries each remaining cell there from left to right, "
                "and then none of them. In those calls, every cell of that "
                "segment is decided. A forced move decides no other cell.",
        .figure = {board},
        .spares = {board, board},
        .parts =
            {{.marks = 7,
              .asks =
                  "Fill in a row for each call, in order. Write the "
                  "blockhouses as letters, or ∅. Give the two counts, and the "
                  "size of `best` after the update. The action is “prune”, "
                  "“branch” or “force”. After “force”, name the cell.",
              .table = table,
              .marking = "Take off 1 for each row that is wrong or missing. A "
                         "mistake that is repeated down one column costs 1 in "
                         "all. The letters of a row may be in any order."},
             {.marks = 1,
              .asks = "Which placement is in `best` at the end?",
              .answer = letters_of(run.board, run.best),
              .marking = "Its letters may be in any order."}},
        .working = working};
}

} // namespace firenet::problems::exam
