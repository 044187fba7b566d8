/// \file
/// The questions of chapters 4 to 7 that have a board and its segment graph.
#include "firenet/draw/segment_scene.hpp"
#include "firenet/graph/kuhn.hpp"
#include "firenet/text/write.hpp"
#include "problems/boards/exam/paper_board.hpp"
#include "problems/boards/exam/phases.hpp"
#include "problems/boards/exam/questions.hpp"
#include "problems/boards/tasks.hpp"
#include "problems/exam/hints.hpp"

namespace firenet::problems::exam {
namespace {

using tasks::TaskBoard;

/// Six row segments and six column segments, and a perfect matching. Whole rows
/// could match only four.
std::optional<TaskBoard> draw_for_reduction(Random& random) {
    const int walls = 4 + random.below(2);
    const Board board = scattered_board(random, 4, 4, walls);
    const Segments segments(board);
    if (segments.rows().size() != 6 || segments.columns().size() != 6)
        return std::nullopt;
    const BipartiteGraph graph = segment_graph(board, segments).graph;
    const Matching matching = kuhn(graph);
    if (matching.size() != 6) return std::nullopt;
    return TaskBoard{
        {graph, matching, detail::segment_names()}, board, segments};
}

/// The board and the graph of a task, and a graph with nothing matched.
Question on_task_board(const TaskBoard& on, const std::string& more,
                       const Hinted& hinted) {
    constexpr int width = 236;
    return {.text =
                "Each open cell shows its row segment and its column segment. "
                "Each blockhouse B is a thick edge of the segment graph. " +
                more,
            .figure = {on.on_board({}), graph_figure(on, on.state({}), width)},
            .spares = {graph_figure(on, {}, width)},
            .data = {neighbours_table(on)},
            .working = hinted.working};
}

} // namespace

Question reduction_question(std::uint64_t seed) {
    const TaskBoard on = draw_until(seed, draw_for_reduction);
    const auto labels = [&](Cell cell) {
        const Crossing crossing = on.segments.at(cell);
        return name(crossing.row) + " " + name(crossing.column);
    };
    Grid lists = neighbours_table(on);
    lists.rows.pop_back();
    lists.given = 1;
    Panel vertices = graph_figure(on, {});
    vertices.lines.clear();
    TaskBoard empty = on;
    empty.matching = Matching(on.graph);
    return {
        .text = "Number this board's segments as the book does. The row "
                "segments R1, R2, … go row by row from the top, and from left "
                "to right in a row. The column segments C1, C2, … go column by "
                "column from the left, and from the top in a column.",
        .figure = {board_figure(on.board)},
        .spares = {vertices},
        .parts =
            {{.marks = 3,
              .asks = "Write the row segment and the column segment of each "
                      "open cell.",
              .table = cell_table(on.board, labels),
              .marking = "1 for the row segments, 1 for where the column "
                         "segments begin and end, and 1 for their numbers."},
             {.marks = 2,
              .asks = "Give the adjacency list of each left vertex of the "
                      "segment graph.",
              .table = lists,
              .lines = 2,
              .marking = "Take off 1 for each wrong list. A list may be in any "
                         "order."},
             {.marks = 2,
              .asks = "Find a matching of 6 edges. Give its edges, and the "
                      "placement that it stands for, with each cell as (row, "
                      "column).",
              .answer = matching_text(on) + "; " + cells_text(on.placement()),
              .lines = 2,
              .marking = "1 for the matching, and 1 for its cells.",
              .others = "Any 6 edges of the graph that share no vertex are "
                        "right, with their own cells."},
             {.marks = 1,
              .asks =
                  "Someone takes whole rows and whole columns as the vertices. "
                  "Why does that graph give the wrong answer for this board?",
              .answer = "It has 4 vertices a side, so no matching has more "
                        "than 4 edges, but 6 blockhouses fit.",
              .lines = 2,
              .others =
                  "It is also right to say that it forbids two blockhouses in "
                  "one row or column even if a wall is between them."}},
        .working = {{{empty.on_board({}), graph_figure(on, {}, 215)},
                     "A segment begins after each wall or border.\nEach open "
                     "cell is an edge between its two segments."},
                    {{on.on_board({}), graph_figure(on, on.state({}), 215)},
                     "Give each row segment a column segment of its own. It "
                     "helps to begin with the vertices that have the fewest "
                     "neighbours.\nBuild on the cell of each thick edge."}}};
}

Question augment_question(std::uint64_t seed) {
    TaskBoard on = tasks::augment_input(seed);
    const Hinted hinted = follow_hints(tasks::augment(), seed, {"flip"});
    Question question = on_task_board(
        on,
        "Two augmenting paths, one after the other, make the matching maximum.",
        hinted);
    Names paths;
    for (const int stage : {0, 1}) {
        add_line(question.working[stage].caption,
                 "The dashed edges, which are the rings on the board, join the "
                 "matching.");
        const Vertices path = picked(hinted.moves[stage], on.names());
        std::vector<Edge> edges;
        for (std::size_t at = 0; at < path.size(); at += 2) {
            edges.push_back(on.edge(path[at], path[at + 1]));
            on.matching.pair(edges.back().left, edges.back().right);
        }
        paths.push_back(path_text(on, edges));
    }
    question.parts = {
        {.marks = 2,
         .asks = "Give an augmenting path, as its vertices in order.",
         .answer = paths[0],
         .marking = "1 for an alternating path from an unmatched vertex, and 1 "
                    "for ending at another.",
         .others = "Any augmenting path is right, in either direction. Check "
                   "that its ends are unmatched, and that its edges are thin "
                   "and thick alternately."},
        {.marks = 2,
         .asks = "Augment along your path. Then give an augmenting path of the "
                 "new matching.",
         .answer = paths[1],
         .marking = "As for (a).",
         .others = "Check any other path in the same way, against the matching "
                   "that the student's first path gives."},
        {.marks = 1,
         .asks = "Augment again, and list the edges of the matching.",
         .answer = matching_text(on),
         .others = "Other paths may give another matching. It must have 7 "
                   "edges that share no vertex."},
        {.marks = 3,
         .asks = "Run Kuhn's search from the row segment that is still "
                 "unmatched. List all the vertices that the search meets, its "
                 "start included, and say why no augmenting path is left.",
         .answer = vertices_text(on, last_search(on)) +
                   ". They are a trap: every edge from these row segments "
                   "leads to these column segments, and their owners are among "
                   "these row segments. So no alternating path from the only "
                   "unmatched row segment reaches an unmatched column segment.",
         .lines = 3,
         .marking = "2 for the vertices, which are the same for every maximum "
                    "matching. 1 for the reason.",
         .others = "A Hall violator, or a vertex cover of 7, is a right reason "
                   "too."}};
    return question;
}

Question cover_question(std::uint64_t seed) {
    const TaskBoard on = tasks::cover_input(seed);
    const Hinted hinted = follow_hints(tasks::cover(), seed);
    Question question = on_task_board(
        on, "Parts (a) to (c) prove that this matching is maximum.", hinted);
    const Vertices reached = last_search(on);
    Vertices cover = picked(hinted.moves[0], on.names());
    std::sort(cover.begin(), cover.end());
    question.parts = {
        {.marks = 3,
         .asks = "Search from the unmatched row segment: go right along any "
                 "edge, and back left along matched edges only. List all the "
                 "vertices that the search reaches, its start included.",
         .answer = vertices_text(on, reached),
         .marking = "Take off 1 for each vertex that is wrong or missing. They "
                    "may be in any order."},
        {.marks = 3,
         .asks = "Give a vertex cover with as many vertices as the matching "
                 "has edges.",
         .answer = vertices_text(on, cover),
         .marking = "3 for a cover of 6. 1 for a cover of 7, or for 6 vertices "
                    "that miss one edge.",
         .others =
             "There is more than one such cover. Check that it has 6 vertices, "
             "and that every open cell shows at least one of them."},
        {.marks = 2,
         .asks = "Say why your cover proves that no matching is larger.",
         .answer =
             "Each edge of any matching has an end in the cover. No two of "
             "those edges share a vertex. So a matching has at most 6 edges.",
         .lines = 3,
         .marking = "1 for each of the first two sentences.",
         .others =
             "The same argument about strips and blockhouses is right too."}};
    question.working.insert(
        question.working.begin(),
        Diagram{
            {graph_figure(on, on.state({reached.begin(), reached.end()}), 215)},
            "The search reaches the shaded vertices, and no unmatched column "
            "segment.\nThe cover will have the column segments that it "
            "reaches, and the row segments that it does not."});
    return question;
}

Question levels_question(std::uint64_t seed) {
    TaskBoard on = tasks::levels_input(seed);
    Question question = on_task_board(
        on, "A phase of the Hopcroft-Karp algorithm begins from this matching.",
        follow_hints(tasks::levels(), seed));
    const MatchingPhase phase = matching_phases(on).front();
    const auto last = std::ssize(phase.levels) - 1;
    Grid table{.head = {"level", "row segments"}, .room = 5};
    for (const Vertices& level : phase.levels)
        table.rows.push_back(
            {text(std::ssize(table.rows)), vertices_text(on, level)});
    question.parts = {
        {.marks = 4,
         .asks = "Put the row segments into levels, from level 0 as far as the "
                 "last level and no further.",
         .table = table,
         .marking = "1 for level 0, 1 for level 1, and 2 for the rest. A level "
                    "may be in any order."},
        {.marks = 2,
         .asks = "What makes your last level the last? How many edges does a "
                 "shortest augmenting path have?",
         .answer = "Level " + text(last) +
                   " is the first in which a vertex has an unmatched "
                   "neighbour. A shortest augmenting path has 2 × " +
                   text(last) + " + 1 = " + text(2 * last + 1) + " edges.",
         .lines = 2,
         .marking = "1 for each."},
        {.marks = 2,
         .asks = "Give a shortest augmenting path, as its vertices in order.",
         .answer = path_text(on, phase.paths.front()),
         .marking = "1 for an augmenting path, and 1 if it is shortest.",
         .others = "Any path of that length is right if its ends are "
                   "unmatched, and its edges are thin and thick alternately."}};
    return question;
}

} // namespace firenet::problems::exam
