/// \file
/// The traces of chapters 1 and 2, which work on the board itself.
#include "firenet/board/segments.hpp"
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
    Board board = scattered_board(random, 4, 4, 5);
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
    return {
        {board_figure(board, built)},
        rule + " tries " + cells_text(order) + ".\nThe cells " +
            cells_text(refused) +
            " are under fire when their turn comes.\nIt builds on the other " +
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
                      "blockhouses stand than `best` has. List the placements "
                      "that `best` holds after ∅, in order.",
              .answer = listed(run.bests, letters),
              .marking =
                  "1 for the last placement, and 1 for those before it."},
             {.marks = 2,
              .asks = "A node is a call `explore(i)`, whose index i says that "
                      "the first i cells are decided. Walls and the pit have "
                      "an index too. Count the nodes that have each index.",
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

} // namespace firenet::problems::exam
