/// \file
/// The files that `--dot` and `--svg` write.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace firenet::cli {

/// Removes the figures that an earlier run left in root/PREFIX1, root/PREFIX2
/// and so on, and nothing else.
void remove_old_figures(const std::filesystem::path& root,
                        const std::string& prefix);

/// The folder for the figures of one answer.
struct Gallery {
    static constexpr int max_frames = 100;

    std::filesystem::path folder;
    bool svg; ///< Whether each figure is rendered too.
    /// If not empty, a file for the frames as JSON, which a browser draws.
    std::filesystem::path scenes{};

    /// Writes NAME.dot, and NAME.svg if that was asked for. Throws a Failure
    /// rather than replace a file that is not ours.
    void add(const std::string& name, const std::string& dot) const;
    /// Writes step-001, step-002 and so on, from the DOT of frames 0, 1, ...
    /// `capped` tells that the run went on after them.
    void add_frames(std::size_t count, bool capped,
                    const std::function<std::string(std::size_t)>& frame) const;
    /// Says on standard error how a figure was cut short, or left out.
    void say_capped(const std::string& how) const;
};

} // namespace firenet::cli
