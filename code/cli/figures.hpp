/// \file
/// The files that `--dot` and `--svg` write.
#pragma once

#include "firenet/draw/figures.hpp"
#include "firenet/draw/story.hpp"
#include "firenet/draw/tree.hpp"
#include "cli/system/graphviz.hpp"

#include <filesystem>
#include <functional>

namespace firenet::cli {

/// Removes the figures that an earlier run left in `root`, and nothing else.
void remove_old_figures(const std::filesystem::path& root);

/// The figures of one board. Says on standard error when it caps one.
class Gallery {
public:
    /// Larger boards get a note in place of every figure.
    static constexpr int max_side = 40;
    /// Larger boards get no frames and no tree.
    static constexpr int max_traced_side = 12;
    static constexpr int max_frames = 100;
    static constexpr int max_nodes = 150;

    /// The board must outlive the gallery.
    Gallery(const Board& board, std::filesystem::path folder, bool svg);

    /// Writes board, segment-graph, and overview: the two side by side. Returns
    /// false if the board is too large for any figure.
    bool add_basics(const Placement& placement) const;
    /// Writes NAME.dot, and NAME.svg if that was asked for.
    void add(const std::string& name, const std::string& dot) const;
    /// Writes step-001, step-002 and so on.
    void add_steps(const Settings& settings) const;
    /// Writes the tree of the naive or the pruned search.
    void add_tree(const Settings& settings) const;
    /// Whether neither side of the board is over `side`. If one is, says that
    /// there will be no `what`.
    bool fits(int side, const std::string& what) const;

private:
    void say_capped(const std::string& how) const;

    const Board& board_;
    std::filesystem::path folder_;
    bool svg_;
};

} // namespace firenet::cli
