/// \file
/// Chapter 11's question on independent sets.
#include "firenet/graph/kuhn.hpp"
#include "firenet/reduction/jump_graph.hpp"
#include "problems/boards/exam/paper_board.hpp"
#include "problems/exam/paper_graph.hpp"

namespace firenet::problems::exam {
namespace {

/// Six open cells of each colour, 9 to 12 moves between them, and no cell
/// without a move. Seven knights fit, so one colour alone is not enough.
std::optional<Board> draw_for_knights(Random& random) {
    Board board = scattered_board(random, 4, 5, 8);
    const BipartiteGraph graph = detail::knight_graph(board).graph;
    if (graph.left_count() != 6 || !within(graph.edge_count(), 9, 12) ||
        kuhn(graph).size() != 5)
        return std::nullopt;
    const TwoSides sides = unmatched(graph);
    for (const int vertex : up_to(sides.size()))
        if (sides.neighbours(vertex).empty()) return std::nullopt;
    return board;
}

Question knights_question(std::uint64_t seed) {
    const Board board = draw_until(seed, draw_for_knights);
    const detail::JumpGraph model = detail::knight_graph(board);
    const auto letter = [&](Cell cell) { return letter_of(board, cell); };
    TwoSides sides{
        model.graph,
        Matching(model.graph),
        {[&](Left left) { return letter(model.lefts[number(left)]); },
         [&](Right right) { return letter(model.rights[number(right)]); }}};
    Grid lists = neighbours_table(sides);
    lists.given = 1;
    Panel vertices = graph_figure(sides, {});
    vertices.lines.clear();
    sides.matching = kuhn(model.graph);
    const std::vector<Cell> knights = detail::to_knights(
        model, largest_independent_set(model.graph, sides.matching));
    Panel figure = lettered_board(board);
    for (const Cell cell : model.rights)
        figure.shapes[board.index(cell)].look = Look::dark;
    Panel placed = figure;
    for (const Cell cell : knights)
        placed.shapes.push_back(
            {Look::piece, centre_of(cell), {24, 24}, letter(cell)});
    const Vertices reached = last_search(sides);
    return {
        .text = "Put as many knights as possible on the cells with letters, so "
                "that no two attack each other. A knight moves two cells one "
                "way and one cell sideways, and jumps over the black walls.",
        .figure = {figure},
        .spares = {vertices},
        .parts =
            {{.marks = 2,
              .asks = "The white cells are the left vertices, and an edge is a "
                      "knight's move. Give the adjacency lists.",
              .table = lists,
              .marking = "Take off 1 for each wrong list."},
             {.marks = 2,
              .asks = "Give a maximum matching.",
              .answer = matching_text(sides),
              .marking = "2 for a matching of 5 edges, and 1 for one of 4.",
              .others =
                  "Any 5 edges of the graph that share no vertex are right."},
             {.marks = 2,
              .asks = "Give the cells of a largest set of knights.",
              .answer = listed(knights, letter),
              .marking = "2 for 7 knights. The 6 of one colour earn nothing.",
              .others =
                  "Any 7 cells are right if no list in (a) joins two of them."},
             {.marks = 2,
              .asks = "Use your matching to prove that no more knights fit.",
              .answer = "Each of the 5 matched edges must have an empty end, "
                        "and they share no cell. So at most 12 − 5 = 7 cells "
                        "hold a knight.",
              .lines = 2,
              .marking = "1 for each sentence.",
              .others = "It is also right to quote that a maximum independent "
                        "set has V − |M| vertices."}},
        .working = {
            {{graph_figure(sides, sides.state({reached.begin(), reached.end()}),
                           240)},
             "Kuhn's algorithm finds the thick edges.\nThe search from the "
             "unmatched white cell fails. It reaches the shaded vertices: " +
                 vertices_text(sides, reached) + "."},
            {{placed},
             "The grey cells that it reaches and the white cells that it does "
             "not are a minimum vertex cover.\nLeave those empty, and put "
             "knights on all the remaining cells."}}};
}

} // namespace

std::vector<Topic> knights_questions() {
    return {{"knights", "Find a maximum independent set", "11-independent-sets",
             knights_question}};
}

} // namespace firenet::problems::exam
