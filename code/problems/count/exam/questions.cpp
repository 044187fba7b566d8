/// \file
/// Chapter 17's question: a sweep over profiles.
#include "firenet/search/profiles.hpp"
#include "firenet/text/write.hpp"
#include "problems/boards/exam/paper_board.hpp"
#include "problems/count/pictures.hpp"
#include "problems/exam/listener.hpp"

namespace firenet::problems::exam {
namespace {

struct Sweep {
    Board board;
    std::vector<Names> tables{}; ///< The entries after each cell.
    Names transitions{};         ///< At each cell.
    lesson::Count total = 0;
};

/// Three rows and three columns, with one or two pits and walls. One wall cuts
/// a row or a column in two. The tables have 20 to 30 entries in all, and 6 at
/// most each.
std::optional<Sweep> draw_for_sweep(Random& random) {
    const int walls = 1 + random.below(2);
    const int pits = 1 + random.below(2);
    Sweep sweep{scattered_board(random, 3, 3, walls, pits)};
    const Board& board = sweep.board;
    const Segments segments(board);
    if (segments.rows().size() < 4 && segments.columns().size() < 4)
        return std::nullopt;
    Amount entries = 0;
    const auto profile = [](int bits) { return count::profile_text(bits, 3); };
    const auto keep = [&](const std::vector<lesson::Count>& ways) {
        sweep.tables.emplace_back();
        for (const int bits : up_to(ways.size()))
            if (ways[bits] > 0)
                sweep.tables.back().push_back(
                    profile(bits) + " (" + count::ways_text(ways[bits]) + ")");
        entries += std::ssize(sweep.tables.back());
    };
    Listener listener;
    lesson::CountAll<Listener> method{board, 0, listener};
    listener.on<lesson::Adding>([&](const lesson::Adding& event) {
        const auto [own, ended] = lesson::bits_at(board, event.cell);
        if (event.kind == lesson::Adding::begin) {
            if (!sweep.transitions.empty()) keep(event.table);
            sweep.transitions.emplace_back();
        } else if (event.kind == lesson::Adding::skip) {
            std::string& words = sweep.transitions.back();
            words += (words.empty() ? "" : "; ") + profile(event.profile) +
                     " → " + profile(event.profile & ~ended);
        } else {
            sweep.transitions.back() +=
                " and " + profile((event.profile | own) & ~ended);
        }
    });
    sweep.total = method.sweep();
    keep(method.ways);
    for (const Names& table : sweep.tables)
        if (table.size() > 6) return std::nullopt;
    if (!within(entries, 20, 30)) return std::nullopt;
    return sweep;
}

Question sweep_question(std::uint64_t seed) {
    const Sweep sweep = draw_until(seed, draw_for_sweep);
    const Board& board = sweep.board;
    Grid table{
        .head =
            {"after",
             "every profile that occurs, each with its ways, as in 000:0 (1)"},
        .given = 1};
    std::vector<Diagram> working{
        {{},
         "Below, each profile gives its ways to the profile after the arrow, "
         "by a skip. If the cell is free, it also gives them to the profile "
         "after “and”, by placing. A bit becomes 0 where its segment ends."}};
    for (const int index : up_to(board.size())) {
        const Cell cell = board.cell(index);
        table.rows.push_back({name(cell), joined(sweep.tables[index], ", ")});
        if (cell.column == 0)
            working.push_back({{numbered(
                count::partial_panel(board, index + board.columns(), {}),
                board)}});
        add_line(working.back().caption,
                 "At " + name(cell) + ": " + sweep.transitions[index] + ".");
    }
    return {.text =
                "Count all the placements of this board, the empty one "
                "included, by a sweep in reading order. A solid cell is a "
                "wall. A diamond is a pit, which holds nothing and does not "
                "end a segment. Write a profile as the book does: a bit for "
                "each column from the left, a colon, and the row's bit. A bit "
                "is 1 only for an unfinished segment that has a blockhouse. At "
                "the start there is only 000:0, with one way.",
            .figure = {board_figure(board)},
            .parts = {{.marks = 8,
                       .asks = "Give the table after each cell, which is named "
                               "as (row, column).",
                       .table = table,
                       .lines = 2,
                       .marking = "1 for each row but the last. The profiles "
                                  "of a row may be in any order."},
                      {.marks = 1,
                       .asks = "How many placements are there?",
                       .answer = count::ways_text(sweep.total)}},
            .working = working};
}

} // namespace

std::vector<Topic> count_questions() {
    return {{"profiles", "Count placements by a sweep", "17-counting",
             sweep_question}};
}

} // namespace firenet::problems::exam
