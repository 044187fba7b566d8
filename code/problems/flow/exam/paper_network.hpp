/// \file
/// A small network on paper, and Dinic's run on it.
#pragma once

#include "problems/exam/writing.hpp"
#include "problems/flow/model_pictures.hpp"

namespace firenet::problems::exam {

/// Such as `s→2→t`.
std::string route_text(const Names& names, const Vertices& route);

/// Each arc, with its capacity.
Grid arcs_table(const Network& network, const Names& names);
/// The same in a line: `s→1 (3), 1→t (∞)`.
std::string arcs_text(const Network& network, const Names& names);

/// Such as `{s, 2}`. It has as many of the vertices as `set` has entries.
std::string set_text(const Names& names, const std::vector<bool>& set);

struct SentPath {
    Vertices route;
    Amount amount;
};

/// Such as `s→2→t (3); s→3→t (1)`.
std::string sent_text(const Names& names, const std::vector<SentPath>& paths);

/// A search for levels, and the paths that follow it.
struct FlowPhase {
    std::vector<int> levels; ///< Negative for none.
    std::vector<SentPath> paths{};
    std::vector<Amount> along{}; ///< Afterwards.
};

struct DinicRun {
    std::vector<FlowPhase> phases; ///< The last is the search that fails.
    Flow flow;

    explicit DinicRun(const Network& network);
    std::vector<SentPath> paths() const;
};

/// The steps that draw a model's network, and then find and cut its flow.
std::vector<Diagram> model_working(const flow::ModelPictures& model,
                                   const DinicRun& run,
                                   const std::string& building,
                                   const std::string& conclusion);

} // namespace firenet::problems::exam
