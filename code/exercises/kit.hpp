/// \file
/// What an exercise may use. Each exercise's own file describes what it needs.
///
/// These are the types of the book. The library trusts its callers; the
/// versions here stop with a message on a bad argument, and count work.
#pragma once

#include "firenet/board/placement.hpp"
#include "firenet/board/segments.hpp"
#include "firenet/graph/cover.hpp"

#include <algorithm>
#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

namespace exercise {

using firenet::Cell, firenet::directions, firenet::Placement, firenet::Tile;
using firenet::ColumnSegment, firenet::Crossing, firenet::RowSegment;
using firenet::Edge, firenet::Left, firenet::Matching, firenet::Right;
using firenet::Marks, firenet::number, firenet::Table;
using firenet::Strip, firenet::VertexCover;

/// A board that refuses cells that are not on it.
struct Board : firenet::Board {
    Board(const firenet::Board& board) : firenet::Board(board) {}
    int index(Cell cell) const;
    Cell cell(int index) const;
    Tile at(Cell cell) const;
};

/// A position in which each place() is one unit of work.
class Position : public firenet::Position {
public:
    explicit Position(const Board& board)
        : firenet::Position(board), checked_(board) {}
    bool holds(Cell cell) const;
    void place(Cell cell);
    void undo();

private:
    const Board& checked_;
};

/// Segments that refuse to name the segments of a wall.
class Segments : public firenet::Segments {
public:
    explicit Segments(const Board& board)
        : firenet::Segments(board), checked_(board) {}
    Crossing at(Cell cell) const;

private:
    Board checked_;
};

/// A graph in which each neighbours() is one unit of work.
struct BipartiteGraph : firenet::BipartiteGraph {
    BipartiteGraph(const firenet::BipartiteGraph& graph = {})
        : firenet::BipartiteGraph(graph) {}
    BipartiteGraph(int left_count, int right_count,
                   const std::vector<Edge>& edges);
    std::span<const Right> neighbours(Left left) const;
};

/// A matching with as many edges as possible.
Matching maximum_matching(const BipartiteGraph& graph);

/// For each cell, as `[row][column]`, the numbers of its two segments.
struct Labels {
    std::vector<std::vector<int>> row_segment;
    std::vector<std::vector<int>> column_segment;
};

/// The two cells under a domino, in either order.
struct Domino {
    Cell first;
    Cell second;
};

/// Prints a cell as the code that makes it, counting from 0.
template <class Traits>
auto& operator<<(std::basic_ostream<char, Traits>& out, Cell cell) {
    return out << "Cell{" << cell.row << ", " << cell.column << "}";
}

/// Prints a vertex or a segment as its number, counting from 0.
template <class Traits, class Id>
requires std::is_same_v<Id, Left> || std::is_same_v<Id, Right> ||
    std::is_same_v<Id, RowSegment> || std::is_same_v<Id, ColumnSegment>
auto& operator<<(std::basic_ostream<char, Traits>& out, Id id) {
    return out << number(id);
}

} // namespace exercise

using namespace exercise;
