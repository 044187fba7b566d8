#include "tools/grader/checking/cases.hpp"

#include "firenet/search/naive_dfs.hpp"

#include <numeric>

namespace firenet::check::count_best {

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

void run(decltype(::count_best_placements) yours) {
    const auto asked = [&](const Board& board) { return ask(yours, board); };
    const std::vector<Board> boards = boards_up_to(4);
    std::vector<Board> small = boards; // Some mistakes are very slow.
    std::erase_if(small, [](const Board& board) { return board.size() > 9; });
    for (const Board& board : boards) {
        const int answer = asked(board);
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
               diagnose(asked, small, board, miscounts(),
                        advice + see("02-naive-dfs.md#the-search-tree")));
    }
}

} // namespace firenet::check::count_best
