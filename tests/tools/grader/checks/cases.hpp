/// \file
/// The inputs that the checks share, and their shared judgements.
#pragma once

#include "tools/grader/checks/checks.hpp"
#include "tools/grader/checks/pictures.hpp"
#include "firenet/board/generators.hpp"
#include "firenet/reduction/segment_graph.hpp"
#include "firenet/text/write.hpp"

namespace firenet::check {

using std::to_string;

/// Boards of open cells and walls, the smallest first: all up to 3x3, 2x4 and
/// 4x2, the traps of the known mistakes, and seeded ones with sides from 4 to
/// `max_side`.
std::vector<Board> boards_up_to(int max_side);

/// One of the best placements.
Placement best_of(const Board& board);

/// A placement to which nothing can be added, made in a seeded random order.
Placement random_placement(const Board& board, unsigned seed);

/// A board with its segments and its segment graph.
struct Reduced {
    explicit Reduced(const Board& source);
    Matching matching_of(const Placement& placement) const;

    Board board;
    Segments segments;
    CellGraph cells;
    exercise::BipartiteGraph graph;
};

/// A left vertex as the row segment that it is, such as `R1`.
std::string name_of(Left left);
/// A right vertex as the column segment that it is, such as `C1`.
std::string name_of(Right right);

/// Rejects a blockhouse that is not on an open cell, or shares its cell.
void expect_on_open_cells(const Board& board, const Placement& placement,
                          const std::string& advice = "");

/// Rejects an illegal placement, with `advice` if two blockhouses clash.
void expect_legal(const Board& board, const Placement& placement,
                  const std::string& advice = "");

/// Rejects a matched pair that is not an edge of the graph.
void expect_edges(const BipartiteGraph& graph, const Matching& matching,
                  const std::string& picture);

/// Rejects a legal placement for being smaller than a best one.
[[noreturn]] void reject_too_few(const Board& board, const Placement& placement,
                                 const std::string& advice);

/// A method that answers with a number.
using Counter = std::function<std::int64_t(const Board&)>;

/// A mistake, recognised by the numbers that it gives.
struct Suspect {
    Counter count;
    std::string advice;
};

/// The suspects with these names in cli/mistakes.hpp.
std::vector<Suspect> known(const std::vector<std::string>& names);

/// The advice of every suspect that agrees with `yours` on all the boards, or
/// else `otherwise`. Ends with a call on `failed`, to keep what that prints.
std::string diagnose(const Counter& yours, const std::vector<Board>& boards,
                     const Board& failed, const std::vector<Suspect>& suspects,
                     const std::string& otherwise);

} // namespace firenet::check
