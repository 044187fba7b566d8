#include "tools/grader/checking/cases.hpp"

#include "firenet/search/greedy.hpp"
#include "tools/grader/text.hpp"

namespace firenet::check::beat_greedy {

/// The board that a learner drew, if it is one that the exercise allows.
Board read_drawing(const std::string& text) {
    const auto sketch = from_sketch(text);
    const bool strange = text.find_first_not_of(".X/") != std::string::npos;
    if (!sketch || strange)
        reject(
            "not a board",
            "\"" + exercises::one_line(text, 60) + "\" is not a board." +
                (strange || text.empty() ? "" : " Its rows differ in length."),
            "",
            "Use . for an open cell and a capital X for a wall, with / "
            "between rows of equal length, as in \"../.X\".");
    if (sketch->board.rows() > 4 || sketch->board.columns() > 4)
        reject("too large a board",
               "Your board is " + to_string(sketch->board.rows()) + "x" +
                   to_string(sketch->board.columns()) + ".",
               "", "It may have at most 4 rows and at most 4 columns.");
    return sketch->board;
}

void run(decltype(::hard_board) yours) {
    given("");
    const Board board = read_drawing(yours());
    std::vector<Cell> cells = open_cells(board);
    std::reverse(cells.begin(), cells.end());
    NoObserver nobody;
    const Placement forwards = first_fit(board);
    const Placement backwards = take_in_order(board, cells, nobody);
    const Placement best = best_of(board);
    const bool forwards_wins = forwards.size() == best.size();
    const bool backwards_wins = backwards.size() == best.size();
    if (!forwards_wins && !backwards_wins) return;
    const auto panel = [](const std::string& title, const Placement& placed) {
        return showing(title + ": " + to_string(placed.size()), placed);
    };
    reject("the rule is not defeated",
           "The rule finds a best placement on your board.",
           draw(board, {panel("forwards", forwards),
                        panel("backwards", backwards), panel("best", best)}),
           (forwards_wins && backwards_wins
                ? std::string("Neither run goes wrong. A run loses when a cell "
                              "that it takes fires at two cells that could "
                              "both have been used.")
                : std::string("You have trapped the ") +
                      (forwards_wins ? "backwards" : "forwards") +
                      " run. Now trap the other as well.") +
               see("01-rules.md#maximal-is-not-maximum"));
}

} // namespace firenet::check::beat_greedy
