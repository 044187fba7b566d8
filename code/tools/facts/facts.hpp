/// \file
/// The experiments whose results the book prints as tables.
#pragma once

#include "firenet/solve.hpp"
#include "cli/system/text.hpp"

#include <string>
#include <vector>

namespace firenet::book {

/// A table's rows; the first is its heading.
using Rows = std::vector<std::vector<std::string>>;

using cli::grouped;

/// A board's size, such as 4×4.
std::string square(int side);

/// The median of the steps taken on the random boards with 20% walls and seeds
/// 1 to 11.
std::int64_t median_steps(int side, const Settings& settings);

Rows greedy_census();    ///< How often each greedy rule fails.
Rows misconceptions();   ///< Each known mistake with its board.
Rows naive_growth();     ///< The naive search's nodes by size.
Rows rule_by_rule();     ///< The pruned search's nodes under each rule.
Rows pruned_growth();    ///< The pruned search's nodes by size.
Rows pruned_explosion(); ///< Boards that defeat all four rules.
Rows graph_explosion();  ///< The same boards, searched as graphs.
Rows unmarking();        ///< What clearing a mark on the way back costs.
Rows kuhn_growth();      ///< Kuhn's steps by size.
Rows phases();           ///< Hopcroft-Karp beside Kuhn.
Rows dead_ends();        ///< The ladder with and without dead-end marks.
Rows queens();           ///< Rooks, bishops and queens on small boards.
Rows best_counts();      ///< How many best placements an open board has.

} // namespace firenet::book
