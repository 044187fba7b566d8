/// \file
/// Describes a program's options as data, so that only one file compiles CLI11.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace firenet::cli {

/// An option such as `--show`, or without dashes a list of arguments.
struct Option {
    std::string names; ///< As in `-o,--output`.
    std::string value; ///< What `--help` calls the value, such as `N`.
    std::string help;
    /// Where the value goes. Numbers may not be negative.
    std::variant<bool*, std::optional<std::int64_t>*, std::optional<double>*,
                 std::optional<std::string>*, std::vector<std::string>*>
        target;
};

/// A program, or one command of a program.
struct Program {
    std::string name;
    std::string summary;
    std::string example;
    std::vector<Option> options{};
    /// Runs once the options are stored, and returns the exit status. It should
    /// own what the options point to, and may throw a Failure.
    std::function<int()> run{};
    std::vector<Program> commands{};
};

/// Parses the command line and runs the program. Turns `--help`, `--version`,
/// bad usage, a Failure and exhausted memory into a message and a status.
int run_main(const Program& program, int argc, char** argv);

} // namespace firenet::cli
