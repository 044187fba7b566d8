/// \file
/// The traces of chapters 5, 7 and 8: three matchers on a graph.
#include "firenet/graph/push_relabel.hpp"
#include "problems/boards/exam/phases.hpp"
#include "problems/boards/exam/questions.hpp"
#include "problems/exam/listener.hpp"

#include <algorithm>

namespace firenet::problems::exam {
namespace {

/// One search fails, with a trap of five vertices or more. One has a path of
/// five edges or more, and one succeeds after a dead end. In all, 12 to 15
/// vertices are marked.
std::optional<TwoSides> draw_for_kuhn(Random& random) {
    auto drawn = scattered_graph(random, 6, 6, 1, 3);
    if (!drawn) return std::nullopt;
    TwoSides after = *drawn;
    Amount marks = 0;
    bool long_path = false;
    bool backs_up = false;
    for (const KuhnSearch& search : kuhn_searches(after)) {
        const std::size_t gained = search.before.path.size();
        if (gained == 0 && search.before.rights.size() < 2) return std::nullopt;
        marks += std::ssize(search.before.rights);
        long_path = long_path || gained >= 3;
        backs_up = backs_up || (gained > 0 && !search.dead_ends.empty());
    }
    if (after.matching.size() != 5 || !within(marks, 12, 15) || !long_path ||
        !backs_up)
        return std::nullopt;
    return drawn;
}

/// Three phases end in a perfect matching. The second has two paths.
std::optional<TwoSides> draw_for_phases(Random& random) {
    auto drawn = scattered_graph(random, 7, 7, 1, 3);
    if (!drawn) return std::nullopt;
    Matching first(drawn->graph); // Most graphs fail this quick test.
    for (const Left left : drawn->graph.lefts())
        for (const Right right : drawn->graph.neighbours(left))
            if (!first.partner(left) && !first.partner(right))
                first.pair(left, right);
    if (first.size() != 4 || crossings(drawn->graph) > 36) return std::nullopt;
    TwoSides after = *drawn;
    const std::vector<MatchingPhase> phases = matching_phases(after);
    if (phases.size() != 3 || phases[1].paths.size() != 2 ||
        phases[2].levels.size() > 4)
        return std::nullopt;
    return drawn;
}

Part phase_part(const TwoSides& sides, const MatchingPhase& phase,
                const std::string& asks) {
    Names levels;
    for (const Vertices& level : phase.levels)
        levels.push_back("level " + text(std::ssize(levels)) + ": " +
                         vertices_text(sides, level));
    const auto path = [&](const auto& edges) {
        return path_text(sides, edges);
    };
    return {.marks = 3,
            .asks = asks,
            .answer =
                joined(levels, "; ") + ". Paths: " + listed(phase.paths, path),
            .lines = 4,
            .marking = "1 for the levels, and 2 for the paths. A level may be "
                       "in any order."};
}

Diagram phase_step(const TwoSides& sides, const MatchingPhase& phase) {
    Panel panel = with_title(graph_figure(sides, phase.before, 240),
                             "numbers: levels; dashed: joins the matching");
    for (const int level : up_to(phase.levels.size()))
        for (const int left : phase.levels[level])
            note_beside(panel, left, text(level));
    return {{panel},
            "Level " + text(std::ssize(phase.levels) - 1) +
                " is the first with an unmatched neighbour.\n" + phase.words};
}

/// A run of push-relabel with one global relabelling.
struct PushRun {
    TwoSides sides;
    std::vector<Row> early{}; ///< The turns before it.
    std::vector<Row> late{};
    Names measured{};
    std::vector<Diagram> working{};
};

/// Five left vertices for four right ones, and six or seven pushes. The global
/// relabelling changes a height, and one vertex gives up after it.
std::optional<PushRun> draw_for_pushing(Random& random) {
    const auto drawn = scattered_graph(random, 5, 4, 1, 3);
    if (!drawn) return std::nullopt;
    PushRun run{*drawn};
    TwoSides& sides = run.sides;
    Listener listener;
    lesson::PushRelabel<Listener> search{sides.graph, listener};
    const auto heights = [&] {
        return each(search.label, [&](int height) {
            return height == search.infinite ? "∞" : text(height);
        });
    };
    const auto turns = [&]() -> auto& {
        return run.measured.empty() ? run.early : run.late;
    };
    std::string words;
    const auto end_step = [&] {
        Panel panel = with_title(graph_figure(sides, sides.state({}), 215),
                                 "numbers: heights");
        const Names now = heights();
        for (const Right right : sides.graph.rights())
            note_beside(panel, sides.vertex_of(right), now[number(right)]);
        run.working.push_back({{panel}, std::exchange(words, "")});
    };
    listener.on<Paired>([&](Paired paired) {
        const auto [left, right] = paired.edge;
        const auto owner = sides.matching.partner(right);
        turns().push_back({sides.called.left(left), sides.called.right(right),
                           owner ? sides.called.left(*owner) : "–"});
        sides.matching.pair(left, right);
    });
    listener.on<lesson::Raised>([&](lesson::Raised raised) {
        Row& row = turns().back();
        row.push_back(joined(heights(), ", "));
        const std::string height = heights()[number(raised.right)];
        add_line(
            words,
            row[0] + " takes its lowest neighbour, " + row[1] +
                (row[2] == "–" ? "" : ", and " + row[2] + " joins the queue") +
                ". " +
                (height == "∞"
                     ? row[0] + " has no other neighbour below height " +
                           text(search.infinite - 1)
                     : row[0] + "'s other neighbours have the least height " +
                           text(search.label[raised.right] - 1)) +
                ", so " + row[1] + " now has the height " + height + ".");
        if (run.measured.empty() && run.early.size() == 4) end_step();
    });
    listener.on<DeadEnd>([&](DeadEnd dead) {
        const std::string left = sides.called.left(dead.left);
        turns().push_back({left, "gives up", "–", joined(heights(), ", ")});
        add_line(words, left + " has no neighbour below ∞, and gives up.");
    });
    listener.on<lesson::Measured>([&](const lesson::Measured&) {
        run.measured = heights();
        words = "Global relabelling: each height becomes the least number of "
                "slides that leave its vertex unmatched, or ∞ if no chain of "
                "slides does.";
        end_step();
    });
    search.run();
    if (run.early.size() != 4 || !within(std::ssize(run.late), 3, 4) ||
        sides.matching.size() != 4 ||
        std::any_of(run.early.begin(), run.early.end(),
                    [](const Row& row) { return row[1] == "gives up"; }) ||
        run.early.back().back() == joined(run.measured, ", "))
        return std::nullopt;
    end_step();
    sides.matching = Matching(sides.graph);
    return run;
}

} // namespace

Question kuhn_question(std::uint64_t seed) {
    const TwoSides given = draw_until(seed, draw_for_kuhn);
    TwoSides sides = given;
    const std::vector<KuhnSearch> searches = kuhn_searches(sides);
    Grid table{.head = {"start",
                        "right vertices, in the order that they are marked",
                        "augmenting path, or “none”"},
               .given = 1};
    Vertices trap;
    for (const KuhnSearch& search : searches) {
        const detail::MatcherState& seen = search.before;
        table.rows.push_back({sides.called.left(search.start),
                              listed(seen.rights, sides.called.right),
                              path_text(sides, seen.path)});
        if (seen.path.empty())
            trap = sides.vertices_of(search.dead_ends, seen.rights);
    }
    std::sort(trap.begin(), trap.end());
    const Panel figure = graph_figure(given, {}, 215);
    return {
        .text = "Run Kuhn's algorithm from the empty matching. The searches "
                "start from u1, u2 and so on, each with no marks. A vertex "
                "asks for its neighbours from the lowest number up, even if a "
                "later one is unmatched.",
        .figure = {figure},
        .spares = {figure, figure},
        .data = {neighbours_table(given)},
        .parts = {{.marks = 6,
                   .asks =
                       "Fill in a row for each search. A right vertex is "
                       "marked when it is asked for, whether or not it has an "
                       "owner. It is not asked for again in that search.",
                   .table = table,
                   .marking = "1 for each row."},
                  {.marks = 1,
                   .asks = "List the edges of the final matching.",
                   .answer = matching_text(sides)},
                  {.marks = 1,
                   .asks = "One search fails. List the vertices of its trap.",
                   .answer = vertices_text(sides, trap),
                   .marking = "They may be in any order."}},
        .working = kuhn_working(sides, searches)};
}

Question phases_question(std::uint64_t seed) {
    const TwoSides given = draw_until(seed, draw_for_phases);
    TwoSides sides = given;
    const std::vector<MatchingPhase> phases = matching_phases(sides);
    const Panel figure = graph_figure(given, {}, 215);
    Question question{
        .text = "Run the Hopcroft-Karp algorithm from the empty matching. It "
                "takes three phases. In each phase, take the starts, and each "
                "vertex's neighbours, from the lowest number up.",
        .figure = {figure},
        .spares = {figure, figure},
        .data = {neighbours_table(given)},
        .parts = {
            {.marks = 1,
             .asks = "List the edges of the matching after phase 1.",
             .answer = edges_text(sides, phases[1].before.matched)},
            phase_part(sides, phases[1],
                       "For phase 2, give the levels as far as the last level, "
                       "and the augmenting paths that the phase uses."),
            phase_part(sides, phases[2], "Do the same for phase 3."),
            {.marks = 1,
             .asks = "List the edges of the final matching.",
             .answer = matching_text(sides)}}};
    for (const MatchingPhase& phase : phases)
        question.working.push_back(phase_step(sides, phase));
    return question;
}

Question pushing_question(std::uint64_t seed) {
    const PushRun run = draw_until(seed, draw_for_pushing);
    const Row head{"active vertex", "takes, or “gives up”", "from",
                   "heights of v1 to v4 afterwards"};
    const Panel figure = graph_figure(run.sides, {}, 215);
    return {
        .text = "Run push-relabel from the empty matching, with every height "
                "0. The queue begins as u1 to u5, and an owner who loses its "
                "partner joins the back. A push takes the neighbour of least "
                "height; in a tie, the one with the lowest number. A relabel "
                "follows each push. There are n = 4 right vertices, so write a "
                "height of 4 or more as ∞.",
        .figure = {figure},
        .spares = {figure, figure},
        .data = {neighbours_table(run.sides)},
        .parts = {{.marks = 4,
                   .asks = "Give the first four pushes. Under “from”, write "
                           "the former owner, if there is one.",
                   .table = {.head = head, .rows = run.early, .room = 4},
                   .marking = "1 for each row."},
                  {.marks = 2,
                   .asks = "A global relabelling comes next. Give the heights "
                           "of v1 to v4 after it.",
                   .answer = joined(run.measured, ", "),
                   .marking = "1 for the heights that change, and 1 more if "
                              "the others are right too."},
                  {.marks = 2,
                   .asks = "Go on from those heights until the queue is empty.",
                   .table = {.head = head, .rows = run.late, .room = 5},
                   .marking = "1 for the pushes and their heights, and 1 for "
                              "who gives up."}},
        .working = run.working};
}

} // namespace firenet::problems::exam
