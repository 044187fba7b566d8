// Chapters 2 and 3.
#include "tools/grader/checks/cases.hpp"

#include "firenet/search/naive_dfs.hpp"
#include "firenet/search/pruned_dfs.hpp"

#include <numeric>

namespace firenet::check {
namespace {

/// An observer that counts the legal placements of each size.
struct Census : NoObserver {
    std::vector<std::int64_t> of_size{1};
    std::size_t size = 0;

    using NoObserver::operator();
    void operator()(const Removed&) { --size; }
    void operator()(const Placed&) {
        if (++size == of_size.size()) of_size.push_back(0);
        ++of_size[size];
    }
};

std::vector<std::int64_t> census(const Board& board) {
    Census observer;
    naive_dfs(board, observer);
    return observer.of_size;
}

std::vector<Suspect> miscounts() {
    return {{[](const Board& board) {
                 const auto sizes = census(board);
                 return std::accumulate(sizes.begin(), sizes.end(),
                                        std::int64_t{0});
             },
             "You count every legal placement, of any size. Count only the "
             "largest."},
            {[](const Board& board) { return std::ssize(best_of(board)); },
             "You return how many blockhouses a best placement has, not how "
             "many best placements there are."},
            {[](const Board& board) {
                 const auto sizes = census(board);
                 std::int64_t orders = sizes.back();
                 for (int factor = 2; factor < std::ssize(sizes); ++factor)
                     orders *= factor;
                 return orders;
             },
             "You count a placement once for each order in which its "
             "blockhouses can be put down. Decide the cells in one fixed "
             "order." +
                 see("02-naive-dfs.md#place-or-skip")}};
}

/// The search of chapter 2, cutting by the learner's bound and checking it.
struct BoundedSearch {
    decltype(::room_left)* yours;
    const Board& board;
    exercise::Segments segments{board};
    Position position{board};
    int best = 0;
    std::int64_t nodes = 0;

    int ask(int first) const {
        std::vector<Cell> free;
        Board rest = board; // Pits stand for the cells that are not free.
        for (const Cell cell : open_cells(board)) {
            if (board.index(cell) >= first && position.is_free(cell))
                free.push_back(cell);
            else
                rest.set(cell, Tile::pit);
        }
        const Panel cells = showing("free cells in [ ]", {}, free);
        given(draw(board, {cells}));
        const int room = yours(segments, free);
        const Placement fit = best_of(rest);
        if (room < std::ssize(fit))
            reject("Your bound is not safe. It says " + to_string(room) +
                       ", but there is room for " + to_string(fit.size()) +
                       " on the free cells.",
                   draw(board, {cells, showing("these fit", fit)}),
                   "A bound may be too high, but never too low: the search "
                   "would give up a branch that wins. Count something of "
                   "which every blockhouse needs one to itself." +
                       see("03-pruned-dfs.md#a-bound"));
        return room;
    }

    /// Returns false once the tree has more than `limit` nodes.
    bool explore(int index, std::int64_t limit) {
        if (++nodes > limit) return false;
        best = std::max(best, position.count());
        if (index == board.size() || ask(index) <= best - position.count())
            return true;
        if (position.is_free(board.cell(index))) {
            position.place(board.cell(index));
            if (!explore(index + 1, limit)) return false;
            position.undo();
        }
        return explore(index + 1, limit);
    }
};

void expect_pruning(decltype(::room_left) yours, const Board& board) {
    Budget budget;
    pruned_dfs(board, {.segment = false, .forced = false}, budget);
    const std::int64_t limit = budget.steps() * 3 / 2;
    BoundedSearch search{yours, board};
    if (search.explore(0, limit)) return;
    const int room = BoundedSearch{yours, board}.ask(0);
    reject("Your bound was safe each time, but it prunes too little. On this "
           "board the search passed its limit of " +
               counted(limit, "node") + "; with the book's bound it needs " +
               to_string(budget.steps()) + ".",
           draw(board),
           "With every cell free you say " + to_string(room) + ", and " +
               to_string(best_of(board).size()) +
               " fit. Each blockhouse uses up a row segment and a column "
               "segment. Which kind runs out first? Count only segments that "
               "still have a free cell." +
               see("03-pruned-dfs.md#a-bound"));
}

void try_target(decltype(::reach_target) yours, const Board& board, int target,
                bool count_work) {
    const std::string title = "target " + to_string(target);
    given(draw(board, {showing(title)}));
    if (count_work)
        allow(2000, "position.place()",
              "At every node, ask how many more blockhouses could fit at "
              "most, by row segments and by column segments. Give up there if "
              "the target is out of reach." +
                  see("03-pruned-dfs.md#a-bound"));
    const std::optional<Placement> answer = yours(board, target);
    Placement best = best_of(board);
    if (!answer && target <= std::ssize(best)) {
        best.resize(target);
        reject("You say that a target of " + to_string(target) +
                   " is impossible, but it can be met.",
               draw(board, {showing(title, best)}),
               target == 0
                   ? "A target of 0 is met at once, by the empty placement."
                   : "Does your search try every cell both ways? Does it give "
                     "up when the target is only just within reach?" +
                         see("03-pruned-dfs.md#a-bound"));
    }
    if (!answer) return;
    expect_legal(board, *answer, "Place only on a cell that is still free.");
    if (std::ssize(*answer) != target)
        reject("The target is " + to_string(target) + ", but you return " +
                   counted(std::ssize(*answer), "blockhouse") + ".",
               draw(board, {showing("yours", *answer)}),
               "Return exactly the target, or std::nullopt. That a bound "
               "allows the target does not mean that it can be met, and a "
               "search that has met it must keep its blockhouses." +
                   see("03-pruned-dfs.md#a-bound-is-not-an-answer"));
}

} // namespace

void naive_search(decltype(::best_placement) yours) {
    const auto ask = [&](const Board& board) {
        given(draw(board));
        return yours(board);
    };
    const std::vector<Board> boards = boards_up_to(4);
    Placement previous;
    for (const Board& board : boards) {
        const Placement answer = ask(board);
        if (answer == previous)
            expect_on_open_cells(board, answer,
                                 "That was your answer to the board before. "
                                 "Does a global or static variable keep its "
                                 "value from one call to the next?");
        previous = answer;
        expect_legal(board, answer, "Place only on a cell that is still free.");
        if (answer.size() == best_of(board).size()) continue;
        std::vector<Suspect> suspects =
            known({"first-fit", "least-attacking", "least-attacking-rescored"});
        suspects[0].advice += "\nA search does that if it never skips a free "
                              "cell, or never takes a blockhouse back." +
                              see("02-naive-dfs.md#undo-on-return");
        reject_too_few(
            board, answer,
            diagnose([&](const Board& other) { return std::ssize(ask(other)); },
                     boards, board, suspects,
                     "Try every free cell both ways, with a blockhouse and "
                     "without, and keep a copy of the largest placement that "
                     "you meet. If a helper keeps it in a parameter, that "
                     "needs an &." +
                         see("02-naive-dfs.md#place-or-skip")));
    }
}

void count_best(decltype(::count_best_placements) yours) {
    const auto ask = [&](const Board& board) {
        given(draw(board));
        return yours(board);
    };
    const std::vector<Board> boards = boards_up_to(4);
    std::vector<Board> small = boards; // Some mistakes are very slow.
    std::erase_if(small, [](const Board& board) { return board.size() > 9; });
    for (const Board& board : boards) {
        const int answer = ask(board);
        const std::int64_t count = census(board).back();
        if (answer == count) continue;
        const Placement best = best_of(board);
        const std::string advice =
            best.empty() && answer < count
                ? "Placing nothing is a placement, and here the best."
            : answer > count
                ? "One placement is met at several nodes. Count it once, at "
                  "the leaf, where all its cells are decided. "
                  "On finding a larger one, forget those counted so far."
                : "Count a placement that beats the best so far, and also "
                  "every one that equals it.";
        reject("You say " + to_string(answer) + ", but this board has " +
                   counted(count, "best placement") + ", of " +
                   counted(std::ssize(best), "blockhouse") + ".",
               draw(board, {showing("a best placement", best)}),
               diagnose(ask, small, board, miscounts(),
                        advice + see("02-naive-dfs.md#the-search-tree")));
    }
}

void safe_bound(decltype(::room_left) yours) {
    for (const Board& board : boards_up_to(3))
        BoundedSearch{yours, board}.explore(0, 300);
    for (const Board& board :
         {Board(3, 3), Board(2, 6), Board(6, 2), triangle_board(5, 5),
          triangle_board(6, 6), random_board(5, 5, {0.2}, 1)})
        expect_pruning(yours, board);
}

void reach_target(decltype(::reach_target) yours) {
    for (const Board& board : boards_up_to(4)) {
        const int most = static_cast<int>(best_of(board).size());
        for (const int target : {most, most + 1, most / 2})
            try_target(yours, board, target, false);
    }
    try_target(yours, Board(4, 10), 5, true);
    try_target(yours, Board(10, 4), 5, true);
    for (int turn = 0; turn < 4; ++turn)
        try_target(yours, oriented(triangle_board(8, 8), turn), 8, true);
}

} // namespace firenet::check
