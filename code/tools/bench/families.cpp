#include "tools/bench/families.hpp"

#include "firenet/board/generators.hpp"
#include "cli/system/files.hpp"

namespace firenet::bench {
namespace {

/// As many segments as a board can have, and so the largest answer.
Board checkerboard(int rows, int columns) {
    Board board(rows, columns);
    for (int row = 0; row < rows; ++row)
        for (int column = 1 - row % 2; column < columns; column += 2)
            board.set({row, column}, Tile::wall);
    return board;
}

Board upright(const std::string& family, int rows, int columns) {
    if (family.ends_with("% walls"))
        return random_board(rows, columns, {std::stoi(family) / 100.0}, 1);
    if (family == "open") return {rows, columns};
    if (family == "triangle") return triangle_board(rows, columns);
    if (family == "stairs") return stairs_board(rows, columns);
    if (family == "rooms") return rooms_board(rows, columns, 1);
    if (family == "checkerboard") return checkerboard(rows, columns);
    if (family == "ladder") return ladder_board(rows);
    if (family == "snake") return snake_board(rows, columns);
    throw cli::Failure(cli::bad_input, "there is no family '" + family + "'");
}

} // namespace

std::vector<std::string> nine_families() {
    return {"2% walls", "10% walls", "20% walls", "30% walls", "50% walls",
            "open",     "triangle",  "stairs",    "rooms"};
}

Board make_board(const BoardId& id) {
    Board board = upright(id.family, id.rows, id.columns);
    if (id.orientation != 0) board = oriented(board, id.orientation);
    return board;
}

} // namespace firenet::bench
