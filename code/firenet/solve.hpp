/// \file
/// The library's front door: a board goes in, and a placement comes out.
#pragma once

#include "firenet/board/certificate.hpp"
#include "firenet/detail/method_table.hpp"
#include "firenet/search/pruned_dfs.hpp"

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

namespace firenet {

/// The method with this name, if there is one.
std::optional<Method> find_method(std::string_view name);

/// How to solve, and what to find besides the placement.
struct Settings {
    Method method = Method::tuned;
    Rules rules{}; ///< For Method::pruned_dfs.
    /// The limit for the methods of chapters 1 to 5; 0 lifts it. If unset, as
    /// many steps as take a few seconds on this board.
    std::optional<std::int64_t> max_steps{};
    int threads = 1;     ///< For chapter 8's methods.
    bool cover = false;  ///< Find a cover too. Exact methods only.
    bool forced = false; ///< Find the forced cells too. Exact methods only.
    /// Is called now and then, with a fraction from 0 to 1.
    std::function<void(std::string_view stage, double fraction)> progress{};
    /// Whether `max_steps`, if set, holds for chapters 7 and 8 too. Their
    /// methods notice it at the end of a phase or round.
    bool limit_all = false;
};

/// How a run ended.
enum class Outcome {
    finished,
    out_of_steps, ///< It reached Settings::max_steps.
    too_deep,     ///< It would have recursed beyond Budget::max_depth.
};

/// What a run found.
struct Solution {
    Outcome outcome = Outcome::finished;
    /// In reading order. Always legal; best if an exact method finished.
    Placement placement;
    std::optional<Cover> cover;
    std::optional<std::vector<Cell>> forced;
    std::int64_t steps = 0;
};

/// Runs one method. It is safe on any board: no method overflows the stack.
Solution solve(const Board& board, const Settings& settings = {});

} // namespace firenet
