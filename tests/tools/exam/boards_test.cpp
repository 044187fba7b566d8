// The keys of the questions on a board.
#include "seen_graph.hpp"

using namespace firenet;
using namespace firenet::sitting;

namespace {

Ints built_in_order(const SeenBoard& board, const Ints& order) {
    Ints placed;
    for (const int cell : order)
        if (board.is_free(cell, placed)) placed.push_back(cell);
    return placed;
}

/// Chapter 3's search, which writes the rows of the table.
struct HandSearch {
    const SeenBoard& board;
    std::vector<Row> rows{};
    Ints best{};

    void explore(const Ints& placed, int first) {
        if (placed.size() > best.size()) best = placed;
        Ints remaining;
        std::map<int, int> in_row;
        std::map<int, int> in_column;
        for (const int cell : board.open) {
            if (cell < first || !board.is_free(cell, placed)) continue;
            remaining.push_back(cell);
            ++in_row[board.row_start(cell)];
            ++in_column[board.column_start(cell)];
        }
        const auto bound =
            placed.size() + std::min(in_row.size(), in_column.size());
        const auto with = [&](int cell) {
            Ints more = placed;
            more.push_back(cell);
            return more;
        };
        rows.push_back({board.letters(placed), std::to_string(in_row.size()),
                        std::to_string(in_column.size()), std::to_string(bound),
                        std::to_string(best.size()), "prune"});
        if (bound <= best.size()) return;
        for (const int cell : remaining)
            if (in_row[board.row_start(cell)] == 1 ||
                in_column[board.column_start(cell)] == 1) {
                rows.back().back() = "force " + board.labels[cell];
                return explore(with(cell), first);
            }
        rows.back().back() = "branch";
        remaining.resize(in_row.begin()->second);
        for (const int cell : remaining)
            explore(with(cell), remaining.back() + 1);
        explore(placed, remaining.back() + 1);
    }
};

/// The profile of a partial placement, by the chapter's definition.
std::string profile_of(const SeenBoard& board, const Ints& placed,
                       int decided) {
    std::string bits = std::string(board.width, '0') + ":0";
    for (int later = decided; later < count_of(board.tiles); ++later)
        for (const int cell : placed) {
            if (board.tiles[later] == 'X') continue;
            if (board.column_start(cell) == board.column_start(later))
                bits[cell % board.width] = '1';
            if (board.row_start(cell) == board.row_start(later))
                bits.back() = '1';
        }
    return bits;
}

/// The graph of a task's board. Its table must say the same.
SeenGraph graph_on_board(const Question& question) {
    SeenGraph graph{SeenBoard(question.figure[0])};
    const SeenGraph listed(question.data[0]);
    CHECK(listed.next == graph.next);
    CHECK(listed.mate == graph.mate);
    return graph;
}

} // namespace

TEST_CASE(
    "first fit falls short, and the segments prove least attacking best") {
    for (const Question& question : sittings("greedy")) {
        const SeenBoard board(question.figure[0]);
        std::map<int, int> score;
        WordSet rows;
        WordSet columns;
        for (const int cell : board.open) {
            for (const int other : board.open)
                score[cell] += other != cell && board.sees(cell, other) ? 1 : 0;
            CHECK(table(question, 'b')[cell / 4][cell % 4 + 1] ==
                  std::to_string(score[cell]));
            rows.insert(board.segments(cell)[0]);
            columns.insert(board.segments(cell)[1]);
        }
        Ints order = board.open;
        std::stable_sort(order.begin(), order.end(), [&](int one, int other) {
            return score[one] < score[other];
        });
        const Ints best = built_in_order(board, order);
        CHECK(board.cells(answer(question, 'a')) ==
              built_in_order(board, board.open));
        CHECK(board.cells(answer(question, 'c')) == best);
        CHECK(numbers(answer(question, 'd')) ==
              Ints{count_of(rows), count_of(columns), count_of(best),
                   count_of(best)});
        CHECK(best.size() == std::min(rows.size(), columns.size()));
        CHECK(built_in_order(board, board.open).size() < best.size());
        CHECK(board.open.size() == 11);
    }
}

TEST_CASE("the naive search has 9 to 14 leaves, and its first is not best") {
    for (const Question& question : sittings("naive-dfs")) {
        const SeenBoard board(question.figure[0]);
        Words leaves;
        Words bests;
        for (const Ints& leaf : board.placements(12)) {
            leaves.push_back(board.letters(leaf));
            while (bests.size() < leaf.size())
                bests.push_back(leaves.back().substr(0, bests.size() + 1));
        }
        Ints nodes;
        for (int index = 0; index <= 12; ++index)
            nodes.push_back(count_of(board.placements(index)));
        CHECK(split(answer(question, 'a'), ", ") == leaves);
        CHECK(split(answer(question, 'b'), ", ") == bests);
        CHECK(numbers(table(question, 'c')[0]) == nodes);
        CHECK(leaves[0].size() < bests.size());
        CHECK(is_within(count_of(leaves), 9, 14));
    }
}

TEST_CASE("the pruned search branches, forces and prunes in 7 to 9 calls") {
    for (const Question& question : sittings("pruned-dfs")) {
        const SeenBoard board(question.figure[0]);
        HandSearch search{board};
        search.explore({}, 0);
        CHECK(table(question, 'a') == search.rows);
        CHECK(answer(question, 'b') == board.letters(search.best));
        WordSet actions;
        for (const Row& row : search.rows)
            if (row[1] != "0") actions.insert(tokens(row.back())[0]);
        CHECK(actions == WordSet{"branch", "force", "prune"});
        CHECK(is_within(count_of(search.rows), 7, 9));
    }
}

TEST_CASE("the segment graph matches six, where whole rows would match four") {
    for (const Question& question : sittings("segment-graph")) {
        const SeenBoard board(question.figure[0]);
        SeenGraph graph(board);
        for (const int cell : board.open)
            CHECK(tokens(table(question, 'a')[cell / 4][cell % 4 + 1]) ==
                  board.segments(cell));
        CHECK(SeenGraph(question.parts[1].table).next == graph.next);
        const Words halves = split(answer(question, 'c'), "; ");
        REQUIRE(graph.take_matching(halves[0]));
        SeenBoard built = board;
        built.pieces = board.cells(halves[1]);
        CHECK(SeenGraph(built).mate == graph.mate);
        CHECK(graph.mate.size() == 12);
        CHECK(graph.next.size() == 12);
        CHECK(board.tiles.size() == 16);
    }
}

TEST_CASE("two augmenting paths, one of them long, leave a trap") {
    for (const Question& question : sittings("augment")) {
        SeenGraph graph = graph_on_board(question);
        const Words first = tokens(answer(question, 'a'));
        const Words second = tokens(answer(question, 'b'));
        REQUIRE(graph.flip(first));
        REQUIRE(graph.flip(second));
        CHECK(graph.has_matching(answer(question, 'c')));
        CHECK(graph.mate.size() == 14);
        CHECK(graph.levels().empty());
        CHECK(as_set(tokens(opening(question, 'd'))) ==
              graph.reached(graph.unmatched()));
        CHECK(graph.unmatched().size() == 1);
        CHECK(is_within(count_of(first) + count_of(second), 10, 16));
    }
}

TEST_CASE("the cover is as small as the matching, and has both kinds") {
    for (const Question& question : sittings("cover")) {
        const SeenGraph graph = graph_on_board(question);
        const Words cover = tokens(answer(question, 'b'));
        CHECK(as_set(tokens(answer(question, 'a'))) ==
              graph.reached(graph.unmatched()));
        CHECK(graph.is_cover(as_set(cover)));
        CHECK(cover.size() == 6);
        CHECK(graph.mate.size() == 12);
        CHECK(cover[1][0] == 'R');
        CHECK(cover[4][0] == 'C');
    }
}

TEST_CASE("the last level is 2 or 3, and the path is a shortest one") {
    for (const Question& question : sittings("levels")) {
        SeenGraph graph = graph_on_board(question);
        std::vector<WordSet> levels;
        for (const Row& row : table(question, 'a'))
            levels.push_back(as_set(tokens(row[1])));
        CHECK(levels == graph.levels());
        const int last = count_of(levels) - 1;
        CHECK(numbers(answer(question, 'b')) ==
              Ints{last, 2, last, 1, 2 * last + 1});
        CHECK(tokens(answer(question, 'c')).size() == 2 * levels.size());
        CHECK(graph.flip(tokens(answer(question, 'c'))));
        CHECK(is_within(last, 2, 3));
    }
}

TEST_CASE("seven knights fit, which is more than one colour holds") {
    for (const Question& question : sittings("knights")) {
        const SeenBoard board(question.figure[0]);
        SeenGraph graph(question.parts[0].table);
        int moves = 0;
        for (const int one : board.open)
            for (const int other : board.open) {
                const bool attacks = std::abs((one / 5 - other / 5) *
                                              (one % 5 - other % 5)) == 2;
                CHECK(graph.joins(board.labels[one], board.labels[other]) ==
                      attacks);
                moves += attacks && one < other ? 1 : 0;
            }
        WordSet empty;
        for (const int cell : board.open)
            empty.insert(board.labels[cell]);
        for (const std::string& knight : tokens(answer(question, 'c')))
            empty.erase(knight);
        CHECK(graph.is_cover(empty));
        CHECK(empty.size() == 5);
        CHECK(graph.take_matching(answer(question, 'b')));
        CHECK(graph.mate.size() == 10);
        CHECK(graph.lefts.size() == 6);
        CHECK(board.open.size() == 12);
        CHECK(is_within(moves, 9, 12));
    }
}

TEST_CASE("the potentials are feasible, and the rows' maxima are not enough") {
    for (const Question& question : sittings("prices")) {
        const SeenBoard board(question.figure[0]);
        const Ints potentials = numbers(table(question, 'b')[0]);
        int total = 0;
        for (const int cell : board.pieces)
            total += std::stoi(board.labels[cell]);
        Ints maxima(4);
        for (const int cell : board.open) {
            const int value = std::stoi(board.labels[cell]);
            CHECK(potentials[cell / 3] + potentials[4 + cell % 3] >= value);
            maxima[cell / 3] = std::max(maxima[cell / 3], value);
        }
        CHECK(numbers(answer(question, 'a')).back() == total);
        CHECK(std::accumulate(potentials.begin(), potentials.end(), 0) ==
              total);
        CHECK(*std::min_element(potentials.begin(), potentials.end()) == 0);
        CHECK(std::accumulate(maxima.begin(), maxima.end(), 0) > total);
        CHECK(question.figure[0].title.empty()); // The task's has the total.
    }
}

TEST_CASE("each table of the sweep counts the partial placements") {
    for (const Question& question : sittings("profiles")) {
        const SeenBoard board(question.figure[0]);
        int entries = 0;
        for (int decided = 1; decided <= 9; ++decided) {
            std::map<std::string, int> ways;
            for (const Ints& placed : board.placements(decided))
                ++ways[profile_of(board, placed, decided)];
            Words wanted;
            for (const auto& [profile, count] : ways)
                wanted.push_back(profile + " (" + std::to_string(count) + ")");
            CHECK(split(table(question, 'a')[decided - 1][1], ", ") == wanted);
            entries += count_of(ways);
        }
        CHECK(answer(question, 'b') ==
              std::to_string(board.placements(9).size()));
        CHECK(is_within(entries, 20, 30));
    }
}
