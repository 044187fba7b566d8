/// \file
/// A recording as Markdown, and as a plot. Each function throws a Failure if
/// the recording lacks a result that it needs.
#pragma once

#include "tools/bench/recording.hpp"

#include <array>

namespace firenet::bench {

/// The other people's matchers, in the order of the table.
inline constexpr std::array<const char*, 4> peers{"csparse", "btf", "igraph",
                                                  "scipy"};

/// A board's size, such as 2,000×2,000.
std::string size_of(const BoardId& board);

/// The hardware and the versions.
std::string setting(const Recording& recording);
/// Every peer beside the tuned solver, with the ratios to the fastest.
std::string peer_table(const Recording& recording);
/// That table in a sentence.
std::string headline(const Recording& recording);
/// The three ways to build the graph.
std::string build_table(const Recording& recording);
/// Of the steps from Hopcroft-Karp to the tuned solver, `first` up to `end`.
std::string idea_table(const Recording& recording, int first, int end);
/// What ten times the cells cost.
std::string scaling_table(const Recording& recording);
/// The ladder and the snake, turned and mirrored.
std::string orientation_table(const Recording& recording);
/// Time and peak memory on the boards that need the most.
std::string memory_table(const Recording& recording);

/// Every method's time against the board's side, as DOT.
std::string methods_plot(const Recording& recording);

} // namespace firenet::bench
