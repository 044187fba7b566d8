#include "cli/judge/judge.hpp"

#include "firenet/board/generators.hpp"
#include "firenet/text/write.hpp"

#include <algorithm>
#include <random>

namespace firenet::cli::judge {

std::vector<int> sides_up_to(int max_size) {
    std::vector<int> sides;
    for (int side = 1; side < max_size; side += side < 12 ? 1 : side / 2)
        sides.push_back(side);
    sides.push_back(max_size);
    return sides;
}

Boards traps_of_side(int side) {
    Boards boards;
    for (const Mistake& known : mistakes()) {
        const Board trap = from_sketch(known.trap)->board;
        if (trap.rows() != side || trap.columns() != side ||
            known.trap.find('o') != std::string_view::npos)
            continue;
        for (int orientation = 0; orientation < orientations; ++orientation)
            boards.push_back(oriented(trap, orientation));
    }
    return boards;
}

Boards boards_of_side(int side) {
    Boards boards;
    if (side <= contest_size) {
        for (std::uint64_t walls = 0; walls >> side * side == 0; ++walls)
            boards.push_back(numbered_board(side, side, walls));
        return boards;
    }
    boards = traps_of_side(side);
    boards.emplace_back(side, side, Tile::wall);
    boards.emplace_back(side, side, Tile::open);
    boards.push_back(stairs_board(side, side));
    // A triangle makes a search that clears its marks too soon take very long.
    for (int orientation = 0; orientation < 4; ++orientation)
        boards.push_back(oriented(triangle_board(side, side), orientation));
    // Some greedy rules first fail at 5x5, and rarely there.
    const int count =
        side == 5 ? 1000 : std::clamp(10'000 / (side * side), 5, 200);
    for (int index = 0; index < count; ++index)
        boards.push_back(random_board(side, side, {0.1 * (1 + index % 5)},
                                      1000 * side + index));
    return boards;
}

Boards mixed_boards(int max_side, int count) {
    std::mt19937 random(1);
    Boards boards;
    for (int index = 0; index < count; ++index) {
        const int side = 1 + static_cast<int>(random() % max_side);
        const double walls = 0.2 * static_cast<int>(random() % 6);
        boards.push_back(random_board(side, side, {walls}, random()));
    }
    return boards;
}

} // namespace firenet::cli::judge
