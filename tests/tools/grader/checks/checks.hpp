/// \file
/// One check per exercise. Each is handed the learner's functions, tries them
/// from the smallest input up, and calls reject() at the first fault.
#pragma once

#include "tools/grader/checks/guard.hpp"
#include "exercises/kit.hpp"

namespace firenet::check {

void check_placement(decltype(::obeys_rules) yours);
void beat_greedy(decltype(::hard_board) yours);
void naive_search(decltype(::best_placement) yours);
void count_best(decltype(::count_best_placements) yours);
void safe_bound(decltype(::room_left) yours);
void reach_target(decltype(::reach_target) yours);
void label_segments(decltype(::label_segments) yours);
void build_graph(decltype(::build_graph) build,
                 decltype(::to_blockhouses) map_back);
void dominoes(decltype(::most_dominoes) yours);
void flip_path(decltype(::flip_path) yours);
void kuhn_search(decltype(::kuhn_matching) yours);
void find_the_bug(decltype(::most_blockhouses) yours);
void build_cover(decltype(::build_cover) yours);
void crowded_rows(decltype(::crowded_rows) yours);
void build_layers(decltype(::build_layers) yours);
void one_phase(decltype(::run_phase) yours);
void head_start(decltype(::head_start) yours);
void pits(decltype(::best_with_pits) yours);
void bishops(decltype(::most_bishops) yours);

} // namespace firenet::check
