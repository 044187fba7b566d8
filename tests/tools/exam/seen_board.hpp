// A board, as a student reads it from a question.
#pragma once

#include "sitting.hpp"

namespace firenet::sitting {

/// A board in a picture. A cell is its place in reading order.
struct SeenBoard {
    int width = 0;
    std::string tiles; ///< Of `.`, `X` and `o`.
    Words labels;
    Ints open;
    Ints pieces;

    explicit SeenBoard(const Panel& panel) {
        const Shape& first = panel.shapes.at(0);
        for (const Shape& shape : panel.shapes) {
            const int cell =
                (shape.centre.y - first.centre.y) / first.size.y * width +
                (shape.centre.x - first.centre.x) / first.size.x;
            if (shape.look == Look::cell || shape.look == Look::dark ||
                shape.look == Look::wall) {
                width += shape.centre.y == first.centre.y ? 1 : 0;
                tiles += shape.look == Look::wall ? 'X' : '.';
                labels.push_back(shape.label);
            }
            if (shape.look == Look::pit) tiles.at(cell) = 'o';
            if (shape.look != Look::piece) continue;
            pieces.push_back(cell);
            labels.at(cell) = shape.label;
        }
        for (int cell = 0; cell < count_of(tiles); ++cell)
            if (tiles[cell] == '.') open.push_back(cell);
    }

    /// The first cell of a cell's segment of each kind.
    int row_start(int cell) const {
        while (cell % width > 0 && tiles[cell - 1] != 'X')
            --cell;
        return cell;
    }
    int column_start(int cell) const {
        while (cell >= width && tiles[cell - width] != 'X')
            cell -= width;
        return cell;
    }
    bool sees(int one, int other) const {
        return row_start(one) == row_start(other) ||
               column_start(one) == column_start(other);
    }
    bool is_free(int cell, const Ints& placed) const {
        return tiles[cell] == '.' &&
               std::none_of(placed.begin(), placed.end(),
                            [&](int other) { return sees(cell, other); });
    }

    /// Such as `R1` and `C2`.
    Words segments(int cell) const {
        const auto down = [&](int at) { return std::pair{at % width, at}; };
        int row = 0;
        int column = 0;
        for (int at = 0; at < count_of(tiles); ++at) {
            if (tiles[at] == 'X') continue;
            row += at == row_start(at) && at <= cell ? 1 : 0;
            column += at == column_start(at) && down(at) <= down(cell) ? 1 : 0;
        }
        return {"R" + std::to_string(row), "C" + std::to_string(column)};
    }

    /// The cells that a text names as (row, column).
    Ints cells(const std::string& text) const {
        const Ints both = numbers(text);
        Ints all;
        for (std::size_t at = 0; at < both.size(); at += 2)
            all.push_back((both[at] - 1) * width + both.at(at + 1) - 1);
        return all;
    }

    std::string letters(const Ints& placed) const {
        std::string all;
        for (const int cell : placed)
            all += labels[cell];
        return all.empty() ? "∅" : all;
    }

    /// Every legal placement of the first `end` cells. Placing comes first.
    std::vector<Ints> placements(int end) const {
        std::vector<Ints> all{{}};
        for (int cell = 0; cell < end; ++cell) {
            std::vector<Ints> next;
            for (const Ints& placed : all) {
                if (is_free(cell, placed)) {
                    next.push_back(placed);
                    next.back().push_back(cell);
                }
                next.push_back(placed);
            }
            all = next;
        }
        return all;
    }
};

} // namespace firenet::sitting
