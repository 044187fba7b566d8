/// \file
/// What every chapter's program, and `firenet solve`, has in common.
#pragma once

#include "cli/command_line.hpp"
#include "cli/figures.hpp"

namespace firenet::cli {

/// A solved board, and where to put its figures.
struct Drawing {
    const Board& board;
    const Settings& settings;
    const Solution& solution;
    const Gallery& gallery;
};

/// What sets one solving program apart from the others.
struct Chapter {
    std::string name;
    std::string summary;
    Settings settings;
    /// Adds its own figures to the board and segment graph that all write.
    std::function<void(const Drawing&)> draw{};
    /// Its own options, and what they do to the settings.
    std::vector<Option> options{};
    std::function<void(Settings&)> configure{};
    /// Takes the place of firenet::solve().
    std::function<Solution(const Board&, const Settings&)> solve =
        firenet::solve;
    /// If set, gives the board and solution to draw in place of the real ones.
    std::function<void(Board&, Solution&)> before_drawing{};
};

/// The program that reads boards, solves them, prints and draws.
Program solving_program(Chapter chapter);

/// The method that an option names, among those of a chapter; 0 for any. Throws
/// a Failure that lists the choices.
Method method_named(const std::string& name, int chapter = 0);

} // namespace firenet::cli
