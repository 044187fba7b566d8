#include "firenet/board/generators.hpp"

#include <algorithm>
#include <random>

namespace firenet {
namespace {

/// Asks `tile_at(row, column)` for every cell, in reading order.
template <class TileAt>
Board make_board(int rows, int columns, TileAt tile_at) {
    Board board(rows, columns);
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            board.set({row, column}, tile_at(row, column));
    return board;
}

Tile wall_if(bool condition) {
    return condition ? Tile::wall : Tile::open;
}

/// From 0 up to 1.
double fraction(std::mt19937_64& random) {
    return static_cast<double>(random() >> 11) * 0x1p-53;
}

/// How many rows lie above the corridors of an organ, or above a yard.
int hall_height(int rows, int columns) {
    return rows - std::min(columns, rows * 2 / 5);
}

} // namespace

// The standard fixes what mt19937_64 returns, but not what its distributions
// make of that, so they are not used.
Board random_board(int rows, int columns, Shares shares, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    return make_board(rows, columns, [&](int, int) {
        const double draw = fraction(random);
        if (draw < shares.walls) return Tile::wall;
        return draw < shares.walls + shares.pits ? Tile::pit : Tile::open;
    });
}

Board numbered_board(int rows, int columns, std::uint64_t walls) {
    return make_board(rows, columns, [&](int row, int column) {
        return wall_if((walls >> (row * columns + column) & 1) != 0);
    });
}

Board triangle_board(int rows, int columns) {
    return make_board(rows, columns, [&](int row, int column) {
        return wall_if(row * columns + column * rows >= rows * columns);
    });
}

Board stairs_board(int rows, int columns) {
    return make_board(rows, columns, [](int row, int column) {
        return wall_if((row + column) % 3 == 2);
    });
}

Board rooms_board(int rows, int columns, std::uint64_t seed) {
    constexpr int room = 16;
    constexpr int period = room + 1;
    Board board = make_board(rows, columns, [](int row, int column) {
        return wall_if(row % period == room || column % period == room);
    });
    std::mt19937_64 random(seed);
    const auto door = [&](int first, int end) {
        return first + static_cast<int>(random() % std::min(room, end - first));
    };
    for (int top = 0; top < rows; top += period) {
        for (int left = 0; left < columns; left += period) {
            if (left + room < columns)
                board.set({door(top, rows), left + room}, Tile::open);
            if (top + room < rows)
                board.set({top + room, door(left, columns)}, Tile::open);
        }
    }
    return board;
}

Board ladder_board(int size) {
    Board board(size, size, Tile::pit);
    const auto open = [&](int row, int column, int count) {
        for (int at = column; at < std::min(column + count, size); ++at)
            board.set({row, at}, Tile::open);
    };
    const int rungs = std::max(size - 2, 0) / 3;
    const int first_rung_row = size - 2 * rungs;
    open(0, 0, 2);
    open(0, 2 * rungs, 1);
    for (int row = 1; row < first_rung_row; ++row)
        open(row, size - 1 - row, 2);
    for (int row = first_rung_row; row < size; ++row) {
        const int rung = (row - first_rung_row) / 2;
        open(row, 2 * (rungs - 1 - rung), rung == 0 ? 2 : 4);
    }
    return board;
}

// The path moves two cells at a time, over a pit, and turns at every open cell.
// It zigzags along bands of four rows, rightwards and leftwards in turn.
Board snake_board(int rows, int columns) {
    Board board(rows, columns, Tile::wall);
    Cell head{0, 0};
    board.set(head, Tile::open);
    const auto advance = [&](int down, int right) {
        board.set({head.row + down, head.column + right}, Tile::pit);
        head = {head.row + 2 * down, head.column + 2 * right};
        board.set(head, Tile::open);
    };
    const int zigzags = (columns - 1) / 4;
    for (int band = 0; zigzags > 0 && 4 * band + 2 < rows; ++band) {
        const int forwards = band % 2 == 0 ? 1 : -1;
        if (band > 0) advance(1, 0);
        for (int zigzag = 0; zigzag < zigzags; ++zigzag) {
            if (zigzag > 0) advance(-1, 0);
            advance(0, forwards);
            advance(1, 0);
            advance(0, forwards);
        }
    }
    return board;
}

Board pillars_board(int rows, int columns, std::uint64_t seed) {
    std::mt19937_64 random(seed);
    return make_board(rows, columns, [&](int row, int column) {
        return wall_if(fraction(random) < 0.001 || column % 13 == 5 * row % 13);
    });
}

Board organ_board(int rows, int columns) {
    const int top = hall_height(rows, columns);
    Board board = make_board(rows, columns,
                             [&](int row, int) { return wall_if(row >= top); });
    for (int mouth = 4; mouth < columns; mouth += 4) {
        const auto length = static_cast<int>(std::int64_t{mouth} * 3 / 4 *
                                             (rows - top) / columns);
        for (int step = 0; step < length; ++step) {
            board.set({top + step, mouth - step - 1}, Tile::open);
            board.set({top + step, mouth - step}, Tile::open);
        }
        // So that a greedy pass from below leaves the far end unmatched.
        if (length >= 2)
            board.set({top + length - 2, mouth - length}, Tile::pit);
    }
    return board;
}

Board yard_board(int rows, int columns, std::uint64_t seed) {
    const int top = hall_height(rows, columns);
    std::mt19937_64 random(seed);
    return make_board(rows, columns, [&](int row, int column) {
        return wall_if(row >= top && (fraction(random) < 0.002 ||
                                      column % 5 == 2 * (row - top) % 5));
    });
}

Board junction_board(int rows, int columns) {
    const int top = rows * 3 / 5;
    const int left = columns * 3 / 5;
    return make_board(rows, columns, [&](int row, int column) {
        if (row < top || column < left)
            return wall_if(row < top && column < left);
        return wall_if((row - top + column - left) % 3 == 2);
    });
}

} // namespace firenet
