/// \file
/// The traces of chapters 1 to 3, which work on the board itself.
#include "firenet/search/branch_and_bound.hpp"
#include "firenet/search/greedy.hpp"
#include "firenet/search/naive_dfs.hpp"
#include "firenet/text/write.hpp"
#include "problems/boards/exam/paper_board.hpp"
#include "problems/boards/exam/questions.hpp"
#include "problems/exam/listener.hpp"

namespace firenet::problems::exam {
namespace {

/// First fit falls short. Least attacking does not, and the segments of one
/// kind prove it.
std::optional<Board> draw_for_greedy(Random& random) {
    const Board board = scattered_board(random, 4, 4, 5);
    const Segments segments(board);
    const auto best = std::ssize(least_attacking(board));
    if (std::ssize(first_fit(board)) >= best ||
        segments.rows().size() == segments.columns().size() ||
        best != std::min(segments.rows().size(), segments.columns().size()))
        return std::nullopt;
    return board;
}

Diagram greedy_step(const Board& board, const std::vector<Cell>& order,
                    const std::string& rule) {
    Listener listener;
    const Placement built = take_in_order(board, order, listener);
    std::vector<Cell> refused;
    for (const Cell cell : order)
        if (std::count(built.begin(), built.end(), cell) == 0)
            refused.push_back(cell);
    return {{board_figure(board, built)},
            rule + " tries " + cells_text(order) + ".\nThe cells " +
                cells_text(refused) +
                " are under fire when their turn comes.\nIt builds on the "
                "other " +
                text(std::ssize(built)) + "."};
}

/// A run of the naive search.
struct NaiveRun {
    Board board;
    std::vector<Placement> leaves{};
    std::vector<Placement> bests{};
    std::vector<int> nodes = std::vector<int>(board.size() + 1); ///< By index.
};

/// Five open cells and 9 to 14 leaves, of which the first is not a best one.
std::optional<NaiveRun> draw_for_naive(Random& random) {
    const int rows = 3 + random.below(2);
    NaiveRun run{scattered_board(random, rows, 7 - rows, 6, 1)};
    Listener listener;
    NaiveSearch<Listener> search{run.board, listener};
    listener.on<Step>([&](Step step) { ++run.nodes[step.depth]; });
    listener.on<NewBest>([&](NewBest) { run.bests.push_back(search.best); });
    listener.on<detail::Leaf>([&](detail::Leaf) {
        run.leaves.push_back(search.position.placement());
    });
    search.explore(0);
    if (!within(std::ssize(run.leaves), 9, 14) ||
        run.leaves.front().size() == search.best.size())
        return std::nullopt;
    return run;
}

std::string letters_of(const Board& board, const Placement& placement) {
    if (placement.empty()) return "∅";
    return joined(
        each(placement, [&](Cell cell) { return letter_of(board, cell); }), "");
}

/// The search tree, with a level for each open cell.
Panel tree_figure(const NaiveRun& run) {
    constexpr Point pitch{32, 30};
    const std::vector<Cell> open = open_cells(run.board);
    const int count = static_cast<int>(run.leaves.size());
    const int depth = static_cast<int>(open.size());
    Panel panel{{(count + 1) * pitch.x, depth * pitch.y + 26}};
    const auto holds = [&](int leaf, int level) {
        const Placement& cells = run.leaves[leaf];
        return std::count(cells.begin(), cells.end(), open[level]) > 0;
    };
    // The node above the leaves from `first` to just before `end`.
    const std::function<Point(int, int, int)> draw = [&](int first, int end,
                                                         int level) {
        const Point at{(first + end + 2) * pitch.x / 2, 4 + level * pitch.y};
        if (level == depth) {
            panel.write({at.x, at.y + 12},
                        letters_of(run.board, run.leaves[first]));
            return at;
        }
        int skips = first;
        while (holds(skips, level))
            ++skips;
        if (skips > first) {
            const Point child = draw(first, skips, level + 1);
            panel.lines.push_back({Stroke::thick, at, child});
        }
        const Point child = draw(skips, end, level + 1);
        panel.lines.push_back({Stroke::thin, at, child});
        return at;
    };
    draw(0, count, 0);
    for (int level = 0; level < depth; ++level)
        panel.write({10, 18 + level * pitch.y},
                    letter_of(run.board, open[level]));
    return panel;
}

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
    return {{panel},
            "Remaining cells: " + listed(call.remaining, letter) +
                ".\nThe bound is " + text(std::ssize(call.standing)) +
                " + min(" + text(call.rows) + ", " + text(call.columns) +
                ") = " + text(call.bound()) + ", and `best` has " +
                text(call.best) + ".\n" +
                (call.action == "prune" ? "The bound is no larger, so prune."
                 : call.action == "branch"
                     ? "No remaining cell is alone in a segment. Branch on the "
                       "row segment of " +
                           letter(call.remaining.front()) + "."
                     : "The first remaining cell that is alone in a segment "
                       "is " +
                           call.action.substr(call.action.size() - 1) + ".")};
}

} // namespace

Question greedy_question(std::uint64_t seed) {
    const Board board = draw_until(seed, draw_for_greedy);
    const Segments segments(board);
    const Placement best = least_attacking(board);
    const std::string size = text(std::ssize(best));
    const auto score = [&](Cell cell) { return text(cells_seen(board, cell)); };
    return {
        .text = "The solid cells are walls. Name a cell as (row, column).",
        .figure = {board_figure(board)},
        .spares = {board_figure(board), board_figure(board)},
        .parts =
            {{.marks = 2,
              .asks = "List the cells on which first fit builds, in order.",
              .answer = cells_text(first_fit(board)),
              .marking = "1 for the first three cells, and 1 for the rest."},
             {.marks = 2,
              .asks =
                  "A cell's score is the number of other open cells that it "
                  "sees on the empty board. Write each open cell's score.",
              .table = cell_table(board, score),
              .marking = "Take off 1 for each wrong score."},
             {.marks = 2,
              .asks = "Least attacking tries the cells from the lowest score "
                      "to the highest, and builds on each that is free. Ties "
                      "go in reading order, and nothing is rescored. List the "
                      "cells on which it builds, in order.",
              .answer = cells_text(best),
              .marking = "1 for the cells, and 1 for their order."},
             {.marks = 2,
              .asks = "Count the row segments and the column segments. Use one "
                      "of the two numbers to prove that one of your placements "
                      "is best.",
              .answer = text(segments.rows().size()) + " row segments and " +
                        text(segments.columns().size()) +
                        " column segments. A segment holds one blockhouse at "
                        "most, so no placement has more than " +
                        size + ". Least attacking has " + size + ".",
              .lines = 2,
              .marking = "1 for both numbers, and 1 for the argument."}},
        .working = {
            greedy_step(board, open_cells(board), "First fit"),
            greedy_step(board, by_cells_seen(board), "Least attacking")}};
}

Question naive_question(std::uint64_t seed) {
    const NaiveRun run = draw_until(seed, draw_for_naive);
    const auto letters = [&](const Placement& placement) {
        return letters_of(run.board, placement);
    };
    return {
        .text = "Run the naive search, `explore(0)`, on this board. It decides "
                "every cell in reading order, and it places before it skips. "
                "The solid cells are walls. The diamond is a pit, which holds "
                "nothing and lets fire pass. Write a placement as its letters, "
                "and the empty one as ∅.",
        .figure = {lettered_board(run.board)},
        .parts =
            {{.marks = 4,
              .asks = "List the placements at the leaves of the search tree, "
                      "in the order that the search meets them.",
              .answer = listed(run.leaves, letters),
              .lines = 2,
              .marking = "3 for the placements, less 1 for each that is "
                         "missing or illegal. 1 for their order."},
             {.marks = 2,
              .asks = "Every call, not only a leaf, replaces `best` if more "
                      "blockhouses stand than `best` has. List the values that "
                      "`best` takes after ∅.",
              .answer = listed(run.bests, letters),
              .marking = "1 for the last value, and 1 for those before it."},
             {.marks = 2,
              .asks = "A node is a call `explore(index)`, in which the first "
                      "`index` cells are decided. Walls and the pit have an "
                      "index too. Count the nodes that have each index.",
              .table = {titled("index", each(up_to(run.nodes.size()), text)),
                        {titled("nodes", each(run.nodes, text))},
                        1},
              .marking = "1 for the indices up to 6, and 1 for the rest."}},
        .working = {{{tree_figure(run)},
                     "Each level decides one open cell. A thick line places, "
                     "and a thin one skips.\nA wall or a pit can only be "
                     "skipped. So it is not drawn, and the next index has as "
                     "many nodes as its own.\nThe first leaf is first fit's "
                     "placement, and it is not a best one."}}};
}

Question pruned_question(std::uint64_t seed) {
    const PrunedRun run = draw_until(seed, draw_for_pruned);
    Grid table{.head = {"blockhouses that stand", "r", "c", "bound",
                        "size of `best`", "action"},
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
        .text =
            "Run the pruned search with all four rules. Each call of `explore` "
            "first updates `best`. It prunes if its bound is no larger than "
            "the size of `best`. If not, it makes the first forced move in "
            "reading "
            "order. If there is none, it branches on the row segment of the "
            "first remaining cell: it tries each remaining cell there from "
            "left to right, and then none of them. Each of those calls has "
            "that whole segment decided.",
        .figure = {board},
        .spares = {board, board},
        .parts = {{.marks = 7,
                   .asks = "Fill in a row for each call, in order. Write the "
                           "blockhouses as letters, or ∅. The remaining cells "
                           "are those that are free and undecided. They lie in "
                           "r row segments and c column segments. Give "
                           "the size of `best` after the update. The action is "
                           "“prune”, “branch”, or “force” with the cell.",
                   .table = table,
                   .marking =
                       "Take off 1 for each row that is wrong or missing. The "
                       "letters of a row may be in any order."},
                  {.marks = 1,
                   .asks = "Which placement is in `best` at the end?",
                   .answer = letters_of(run.board, run.best),
                   .marking = "Its letters may be in any order."}},
        .working = working};
}

} // namespace firenet::problems::exam
