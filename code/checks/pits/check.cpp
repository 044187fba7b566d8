#include "tools/grader/checking/cases.hpp"

namespace firenet::check::pits {

/// Every board of some small shapes with walls and pits, then seeded ones.
std::vector<Board> boards_with_pits() {
    std::vector<Board> boards;
    for (const auto [rows, columns] : std::initializer_list<Cell>{{1, 1},
                                                                  {1, 2},
                                                                  {2, 1},
                                                                  {1, 3},
                                                                  {3, 1},
                                                                  {2, 2},
                                                                  {1, 4},
                                                                  {4, 1},
                                                                  {1, 5},
                                                                  {5, 1},
                                                                  {2, 3},
                                                                  {3, 2}}) {
        int count = 1;
        for (int index = 0; index < rows * columns; ++index)
            count *= 3;
        for (int code = 0; code < count; ++code) {
            Board& board = boards.emplace_back(rows, columns);
            for (int at = 0, rest = code; at < board.size(); ++at, rest /= 3)
                board.set(board.cell(at), static_cast<Tile>(rest % 3));
        }
    }
    for (int seed = 0; seed < 200; ++seed)
        boards.push_back(random_board(3 + seed / 40, 3 + seed / 50, {0.2, 0.25},
                                      seed_of(seed)));
    return boards;
}

void run(decltype(::best_with_pits) yours) {
    const std::string more = see("09-variations.md#pits");
    for (const Board& board : boards_with_pits()) {
        if (!next_case()) continue;
        const Placement answer = ask(yours, board);
        expect_on_open_cells(board, answer,
                             "Only an open cell is an edge. A pit belongs to "
                             "its two segments, but is no edge between them." +
                                 more);
        expect_legal(board, answer,
                     "Only a wall or the border ends a segment: a pit does not "
                     "end a segment. Print the edge that you make for each of "
                     "these cells." +
                         more);
        expect_most(board, answer, best_of(board),
                    "Print the edge that you make for each open cell. Two "
                    "should share a vertex only if their cells share a "
                    "segment, and a segment may begin with a pit." +
                        more);
    }
}

} // namespace firenet::check::pits
