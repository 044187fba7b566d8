#include "exercises/kit.hpp"

// A domino uses up two cells, so cells are the vertices and dominoes the edges.
// Colour the board like a chessboard, and every domino lies on one dark cell
// and one light one: those are the two sides.
std::vector<Domino> most_dominoes(const Board& board) {
    std::vector<Edge> edges;
    for (int index = 0; index < board.size(); ++index) {
        const Cell cell = board.cell(index);
        const bool dark = (cell.row + cell.column) % 2 == 0;
        if (!dark || !board.is_open(cell)) continue;
        for (const Cell step : directions)
            if (board.is_open(cell + step))
                edges.push_back({Left{index}, Right{board.index(cell + step)}});
    }
    // A cell's index is its vertex. Vertices without edges do no harm.
    const Matching matching =
        maximum_matching(BipartiteGraph(board.size(), board.size(), edges));
    std::vector<Domino> dominoes;
    for (const Edge edge : edges)
        if (matching.contains(edge))
            dominoes.push_back({board.cell(number(edge.left)),
                                board.cell(number(edge.right))});
    return dominoes;
}
