// Chapters 5 and 6.
#include "tools/grader/checks/cases.hpp"

#include "firenet/reduction/assess.hpp"

#include <set>

namespace firenet::check {
namespace {

void try_flip(decltype(::flip_path) yours, const Board& board,
              const Placement& before, const Gain& gain) {
    std::vector<Cell> path;
    Placement after = before;
    for (const Slide slide : gain.slides) {
        path.insert(path.begin(), {slide.from, slide.to});
        std::replace(after.begin(), after.end(), slide.from, slide.to);
    }
    path.insert(path.begin(), gain.added);
    after.push_back(gain.added);
    const auto step = [&](Cell cell) {
        const auto found = std::find(path.begin(), path.end(), cell);
        return found == path.end() ? "" : to_string(found - path.begin());
    };
    std::vector<Panel> panels{showing("before", before), {"path[i]", step}};
    given(draw(board, panels));
    const Placement answer = yours(before, path);
    expect_on_open_cells(board, answer);
    for (const Cell cell : open_cells(board)) {
        if (has(answer, cell) == has(after, cell)) continue;
        panels.push_back(showing("yours", answer, {cell}));
        reject(name(cell) + (has(after, cell) ? " should" : " should not") +
                   " hold a blockhouse after the flip.",
               draw(board, panels),
               (!has(path, cell) ? "A cell off the path stays as it was."
                : has(before, cell)
                    ? "Every blockhouse on the path leaves its cell."
                    : "Every empty cell of the path gains a blockhouse, the "
                      "first and the last included.") +
                   see("05-augmenting-paths.md#flipping-a-path"));
    }
}

/// Runs the learner's Kuhn with several times the work that it can need.
Placement run_kuhn(decltype(::kuhn_matching) yours, const Board& board) {
    const Reduced reduced(board);
    const std::string picture =
        draw_with_segments(board, {showing("the board")});
    const int lefts = reduced.graph.left_count();
    given(picture);
    allow(20 + 3 * lefts * (lefts + reduced.graph.edge_count()),
          "graph.neighbours()",
          (board.size() <= 9
               ? "Your search goes round in a circle. Mark a right vertex "
                 "before you ask its owner to move, and skip marked ones."
               : "Your search enters the same vertex again and again. Do you "
                 "remove a mark when you back up? Or do you pass the marks "
                 "without &, so that each call marks only its own copy? What "
                 "was a dead end once is "
                 "a dead end for the rest of that try.") +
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

/// Rejects a vertex that does not exist or is listed twice.
template <class Id>
std::set<Id> expect_vertices(const std::vector<Id>& listed, int count,
                             const std::string& picture) {
    std::set<Id> vertices;
    for (const Id id : listed) {
        if (number(id) < 0 || number(id) >= count)
            reject("You list " + name_of(id) + ", which does not exist.",
                   picture);
        if (!vertices.insert(id).second)
            reject("You list " + name_of(id) + " twice.", picture);
    }
    return vertices;
}

template <class Id>
std::string names_of(const std::set<Id>& ids) {
    std::string text;
    for (const Id id : ids)
        text += (text.empty() ? "" : " ") + name_of(id);
    return "{" + text + "}";
}

void try_cover(decltype(::build_cover) yours, const Reduced& reduced,
               const Placement& best) {
    const auto picture = [&](const std::vector<Cell>& marked) {
        return draw_with_segments(reduced.board,
                                  {showing("the matching", best, marked)});
    };
    const std::string plain = picture({});
    given(plain);
    const VertexCover cover = yours(reduced.graph, reduced.matching_of(best));
    const auto lefts =
        expect_vertices(cover.lefts, reduced.graph.left_count(), plain);
    const auto rights =
        expect_vertices(cover.rights, reduced.graph.right_count(), plain);
    const std::string yours_is = "Your cover has the row segments " +
                                 names_of(lefts) + " and the column segments " +
                                 names_of(rights) + ". ";
    const std::string more = see("06-certificate.md#the-last-failed-search");
    for (const Cell cell : reduced.cells.cells) {
        const Edge edge = edge_of(reduced.segments.at(cell));
        if (lefts.contains(edge.left) || rights.contains(edge.right)) continue;
        reject(yours_is + "None of them contains " + name(cell) + ".",
               picture({cell}),
               "Every edge needs one of its ends in the cover; this one is " +
                   name_of(edge.left) + "-" + name_of(edge.right) +
                   ". Search from every unmatched left vertex, as far as you "
                   "can. Which reached vertices belong in the cover, and which "
                   "unreached ones?" +
                   more);
    }
    if (lefts.size() + rights.size() > best.size())
        reject(yours_is + "That covers every cell, but " +
                   to_string(best.size()) + " would do: one per blockhouse.",
               plain,
               "Take exactly one end of each matched edge, and no unmatched "
               "vertex. The search from all the unmatched left vertices tells "
               "you which end." +
                   more);
}

void try_crowd(decltype(::crowded_rows) yours, const Reduced& reduced,
               const Placement& best, Left start) {
    const std::string picture =
        draw_with_segments(reduced.board, {showing("the matching", best)}) +
        "\n  start is " + name_of(start) + "\n";
    given(picture);
    const auto lefts =
        expect_vertices(yours(reduced.graph, reduced.matching_of(best), start),
                        reduced.graph.left_count(), picture);
    if (!lefts.contains(start))
        reject("Your group " + names_of(lefts) + " leaves out " +
                   name_of(start) + ".",
               picture, "The group must include start.");
    std::set<Right> rights;
    for (const Edge edge : reduced.cells.edges)
        if (lefts.contains(edge.left)) rights.insert(edge.right);
    if (rights.size() >= lefts.size())
        reject("Your group " + names_of(lefts) + " is not crowded: it has " +
                   counted(std::ssize(lefts), "row segment") +
                   ", and crosses " +
                   counted(std::ssize(rights), "column segment") + ", " +
                   names_of(rights) + ".",
               picture,
               "Whom would start ask to move, and whom would they ask in "
               "turn? Take all of those, and nobody else." +
                   see("06-certificate.md#the-last-failed-search"));
}

/// A best placement that is often not the one that best_of() finds.
Placement another_best(const Board& board) {
    Placement placement = best_of(oriented(board, 3));
    for (Cell& cell : placement)
        cell = {board.rows() - 1 - cell.row, board.columns() - 1 - cell.column};
    return placement;
}

} // namespace

void flip_path(decltype(::flip_path) yours) {
    for (const Board& board : boards_up_to(7)) {
        for (unsigned seed = 0; seed < 4; ++seed) {
            Placement before = random_placement(board, seed);
            if (seed == 0 && !before.empty()) before.pop_back();
            if (const auto gain = find_gain(board, before))
                try_flip(yours, board, before, *gain);
        }
    }
}

void kuhn_search(decltype(::kuhn_matching) yours) {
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
        if (answer.size() == best_of(board).size()) continue;
        reject_too_few(board, answer,
                       diagnose(count, boards, board,
                                known({"stale-marks", "first-fit", "one-move",
                                       "uneven-sides"}),
                                missed_gain(board, answer)));
    }
}

void find_the_bug(decltype(::most_blockhouses) yours) {
    const auto ask = [&](const Board& board) {
        given(draw(board));
        return yours(board);
    };
    const std::vector<Board> boards = boards_up_to(7);
    for (const Board& board : boards) {
        const int answer = ask(board);
        const Placement best = best_of(board);
        if (answer == std::ssize(best)) continue;
        reject("The function says " + to_string(answer) +
                   ", but the right answer is " + to_string(best.size()) + ".",
               draw_with_segments(board, {showing("a best placement", best)}),
               diagnose(
                   ask, boards, board,
                   known({"stale-marks", "one-move", "uneven-sides",
                          "fewer-segments", "whole-rows"}),
                   std::string(answer > std::ssize(best)
                                   ? "Too many: some segment is given "
                                     "away twice."
                                   : "Too few: some try fails that should "
                                     "succeed.") +
                       " This is the smallest board tried that goes wrong, so "
                       "follow the code on it by hand, or print as it runs." +
                       see("05-augmenting-paths.md#kuhns-algorithm")));
    }
}

void build_cover(decltype(::build_cover) yours) {
    for (const Board& board : boards_up_to(7)) {
        const Reduced reduced(board);
        try_cover(yours, reduced, best_of(board));
        try_cover(yours, reduced, another_best(board));
    }
}

void crowded_rows(decltype(::crowded_rows) yours) {
    for (const Board& board : boards_up_to(7)) {
        const Reduced reduced(board);
        for (const Placement& best : {best_of(board), another_best(board)})
            for (const Left start : reduced.graph.lefts())
                if (!reduced.matching_of(best).partner(start))
                    try_crowd(yours, reduced, best, start);
    }
}

} // namespace firenet::check
