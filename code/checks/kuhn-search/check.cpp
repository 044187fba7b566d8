#include "tools/grader/checking/cases.hpp"

#include "firenet/reduction/assess.hpp"

namespace firenet::check::kuhn_search {

/// Runs the learner's Kuhn with several times the work that it can need.
Placement run_kuhn(decltype(::kuhn_matching) yours, const Board& board) {
    const Reduced reduced(board);
    const std::string picture = draw_with_segments(board);
    const int lefts = reduced.graph.left_count();
    given(picture);
    allow(
        20 + 3 * lefts * (lefts + reduced.graph.edge_count()),
        "graph.neighbours()",
        (board.size() <= 9
             ? "Your search goes round in a circle. Mark a right vertex "
               "before you ask its owner to move, and skip marked ones."
             : "Your search enters the same vertex again and again. Do you "
               "remove a mark when you back up? Or do you pass the marks "
               "without &, so that each call marks only its own copy? What "
               "was a dead end once is a dead end for the rest of that try.") +
            see("05-augmenting-paths.md#the-visited-marks"));
    const Matching matching = yours(reduced.graph);
    expect_edges(reduced.cells.graph, matching, picture);
    return to_placement(reduced.cells, matching);
}

/// Describes an augmenting path that the learner's Kuhn did not find.
std::string missed_gain(const Board& board, const Placement& placement) {
    const Gain gain = find_gain(board, placement).value();
    std::string text =
        "Each matched edge is drawn as a blockhouse. To gain one, ";
    for (const Slide slide : gain.slides)
        text += "slide " + name(slide.from) + " to " + name(slide.to) + ", ";
    text +=
        (gain.slides.empty() ? "add " : "then add ") + name(gain.added) + ". ";
    if (gain.slides.size() > 1)
        return text +
               "Can an owner that is asked to move ask another in turn?" +
               see("05-augmenting-paths.md#chains-of-slides");
    return text +
           "Give every left vertex a try, and change the matching only once "
           "the owner has found another partner." +
           see("05-augmenting-paths.md#kuhns-algorithm");
}

void run(decltype(::kuhn_matching) yours) {
    std::vector<Board> boards = boards_up_to(6);
    // Removing marks is right, but slow on the first of these, and losing them
    // on return from a call is slow on the second.
    boards.emplace_back(8, 7);
    boards.emplace_back(18, 17);
    const auto count = [&](const Board& board) {
        return std::ssize(run_kuhn(yours, board));
    };
    for (const Board& board : boards) {
        const Placement answer = run_kuhn(yours, board);
        const Placement best = best_of(board);
        if (answer.size() == best.size()) continue;
        expect_most(board, answer, best,
                    diagnose(count, boards, board,
                             known({"stale-marks", "first-fit", "one-move",
                                    "uneven-sides"}),
                             missed_gain(board, answer)));
    }
}

} // namespace firenet::check::kuhn_search
