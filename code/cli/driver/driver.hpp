/// \file
/// The habits that every solving program shares, whatever it solves.
#pragma once

#include "cli/driver/gallery.hpp"
#include "cli/system/exit_status.hpp"
#include "cli/system/output.hpp"
#include "firenet/detail/method_table.hpp"

#include <cstdint>
#include <optional>
#include <utility>

namespace firenet::cli {

/// Prints the members of a JSON object as they come, so that a huge one is
/// never held whole.
class JsonLine {
public:
    /// The value is JSON already.
    void add(std::string_view name, const std::string& value);

    /// An array of the JSON that `write` makes of each item.
    template <class Items, class Write>
    void add_array(std::string_view name, const Items& items, Write write) {
        add(name, "[");
        std::string piece;
        for (const auto& item : items) {
            if (piece.size() > 65536) print(std::exchange(piece, {}) + ',');
            if (!piece.empty()) piece += ',';
            piece += write(item);
        }
        print(piece + ']');
    }

private:
    char before_ = '{';
};

/// The answer to one problem, in each form that may be asked for.
struct Answer {
    std::int64_t number;                      ///< The bare answer.
    std::int64_t steps;                       ///< The work that it took.
    std::function<void()> show;               ///< Prints the lines under it.
    std::function<void(JsonLine&)> json;      ///< Adds all members but `work`.
    std::function<void(const Gallery&)> draw; ///< Adds the figures.
};

/// Gives a run's answers in the form that its options chose.
struct Driver {
    std::string problem; ///< What one is called, such as `board`.
    bool show = false;
    bool json = false;
    std::optional<std::string> dot{};
    std::optional<std::string> svg{};
    std::string scenes{}; ///< Gallery::scenes, for the first answer.
    std::optional<std::int64_t> max_steps{}; ///< 0 for no limit.
    std::int64_t answered = 0;

    /// Throws a Failure if the options make no sense.
    void check() const;
    /// Prints the next answer, and draws it in DIR/PROBLEM-N.
    void give(const Answer& answer);
};

/// The sentence for a method that was stopped on `what`, such as `9x9 board`.
std::string cannot_finish(Method method, const std::string& what,
                          bool too_deep);

/// Says which methods an option accepts.
using MethodFilter = bool (*)(Method);

/// The names of the accepted methods, or of all, parted by commas.
std::string method_names(MethodFilter accepts = nullptr);

/// The method that an option names. Throws a Failure that lists the choices.
Method method_named(const std::string& name, MethodFilter accepts = nullptr);

} // namespace firenet::cli
