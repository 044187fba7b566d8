#include "tools/grader/checking/cases.hpp"

namespace firenet::check::find_the_bug {

void run(decltype(::most_blockhouses) yours) {
    const auto asked = [&](const Board& board) { return ask(yours, board); };
    const std::vector<Board> boards = boards_up_to(7);
    for (const Board& board : boards) {
        if (!next_case()) continue;
        const int answer = asked(board);
        const Placement best = best_of(board);
        if (answer == std::ssize(best)) continue;
        reject(answer > std::ssize(best) ? "too many" : "too few",
               "The function says " + to_string(answer) +
                   ", but the right answer is " + to_string(best.size()) + ".",
               draw_with_segments(board, {showing("a best placement", best)}),
               diagnose(counting(asked), boards,
                        {known("stale-marks"), known("one-move"),
                         known("uneven-sides"), known("fewer-segments"),
                         known("whole-rows")},
                        "This is the smallest board tried that goes wrong, so "
                        "follow the code on it by hand, or print as it runs." +
                            see("05-augmenting-paths.md#kuhns-algorithm")));
    }
}

} // namespace firenet::check::find_the_bug
