/// \file
/// What the checks share whose answer is a set of vertices.
#pragma once

#include "tools/grader/checking/cases.hpp"

#include <set>

namespace firenet::check {

/// Rejects a vertex that does not exist or is listed twice.
template <class Id>
std::set<Id> expect_vertices(const std::vector<Id>& listed, int count,
                             const std::string& picture) {
    std::set<Id> vertices;
    for (const Id id : listed) {
        if (number(id) < 0 || number(id) >= count)
            reject("lists a vertex that does not exist",
                   "You list " + name_of(id) + ", which does not exist.",
                   picture);
        if (!vertices.insert(id).second)
            reject("lists a vertex twice",
                   "You list " + name_of(id) + " twice.", picture);
    }
    return vertices;
}

/// Such as `{R1 R3}`.
template <class Id>
std::string names_of(const std::set<Id>& ids) {
    std::string text;
    for (const Id id : ids)
        text += (text.empty() ? "" : " ") + name_of(id);
    return "{" + text + "}";
}

/// Two best placements, which often differ.
inline std::vector<Placement> two_best(const Board& board) {
    Placement other = best_of(oriented(board, 3));
    for (Cell& cell : other)
        cell = {board.rows() - 1 - cell.row, board.columns() - 1 - cell.column};
    return {best_of(board), other};
}

} // namespace firenet::check
