#include "tools/grader/checking/cases.hpp"

namespace firenet::check::naive_search {

void run(decltype(::best_placement) yours) {
    const auto count = [&](const Board& board) {
        return std::ssize(ask(yours, board));
    };
    const std::vector<Board> boards = boards_up_to(4);
    Placement previous;
    for (const Board& board : boards) {
        const Placement answer = ask(yours, board);
        if (answer == previous)
            expect_on_open_cells(board, answer,
                                 "That was your answer to the board before. "
                                 "Does a global or static variable keep its "
                                 "value from one call to the next?");
        previous = answer;
        expect_legal(board, answer, "Place only on a cell that is still free.");
        const Placement best = best_of(board);
        if (answer.size() == best.size()) continue;
        std::vector<Suspect> suspects =
            known({"first-fit", "least-attacking", "least-attacking-rescored"});
        suspects[0].advice += "\nA search does that if it never skips a free "
                              "cell, or never takes a blockhouse back." +
                              see("02-naive-dfs.md#undo-on-return");
        expect_most(
            board, answer, best,
            diagnose(count, boards, board, suspects,
                     "Try every free cell both ways, with a blockhouse and "
                     "without, and keep a copy of the largest placement that "
                     "you meet. If a helper keeps it in a parameter, that "
                     "needs an &." +
                         see("02-naive-dfs.md#place-or-skip")));
    }
}

} // namespace firenet::check::naive_search
