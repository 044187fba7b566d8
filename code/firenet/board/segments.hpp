/// \file
/// The runs of cells between walls.
#pragma once

#include "firenet/board/board.hpp"
#include "firenet/table.hpp"

#include <vector>

namespace firenet {

/// A row segment's number. People see 0 as R1.
enum class RowSegment : int {};
/// A column segment's number. People see 0 as C1.
enum class ColumnSegment : int {};

/// The two segments that a cell lies in.
struct Crossing {
    RowSegment row;
    ColumnSegment column;
};

/// A straight run of cells, both ends included; `from` is the top or left end.
struct Strip {
    Cell from;
    Cell to;

    bool operator==(const Strip&) const = default;
};

/// Every segment of a board, and the two through each cell.
class Segments {
    int width_;
    std::vector<Crossing> crossings_; ///< By the cell's index.
    Table<RowSegment, Strip> rows_;
    Table<ColumnSegment, Strip> columns_;

    /// A row segment begins wherever the cell to the left stops fire.
    void label_row(const Board& board, int row) {
        RowSegment current{};
        for (Cell cell{row, 0}; board.contains(cell); ++cell.column) {
            if (board.stops_fire(cell)) continue;
            if (board.stops_fire({row, cell.column - 1}))
                current = rows_.add({cell, cell});
            rows_[current].to = cell;
            crossings_[board.index(cell)].row = current;
        }
    }

    /// A column segment begins wherever the cell above stops fire.
    void label_column(const Board& board, int column) {
        ColumnSegment current{};
        for (Cell cell{0, column}; board.contains(cell); ++cell.row) {
            if (board.stops_fire(cell)) continue;
            if (board.stops_fire({cell.row - 1, column}))
                current = columns_.add({cell, cell});
            columns_[current].to = cell;
            crossings_[board.index(cell)].column = current;
        }
    }

public:
    /// Numbers the segments row by row, and column by column. Takes O(cells).
    explicit Segments(const Board& board)
        : width_(board.columns()), crossings_(board.size()) {
        for (int row = 0; row < board.rows(); ++row)
            label_row(board, row);
        for (int column = 0; column < board.columns(); ++column)
            label_column(board, column);
    }
    /// Requires a cell that is not a wall.
    Crossing at(Cell cell) const {
        return crossings_[cell.row * width_ + cell.column];
    }
    const Table<RowSegment, Strip>& rows() const { return rows_; }
    const Table<ColumnSegment, Strip>& columns() const { return columns_; }
};

} // namespace firenet
