/// \file
/// The options that every solving program shares. Only the target
/// firenet-commands includes this, since it brings in CLI11.
#pragma once

#include "cli/driver/driver.hpp"
#include "cli/run_main.hpp"

namespace firenet::cli {

/// Adds an option for text. CLI11 would take empty text for a missing option.
inline CLI::Option* add_text(CLI::App& app, const std::string& name,
                             std::optional<std::string>& text,
                             const std::string& help) {
    return app.add_option_function<std::string>(
        name, [&text](const std::string& given) { text = given; }, help);
}

/// Adds `[FILE...]`, for for_each_source().
inline void add_files(CLI::App& app, std::vector<std::string>& files,
                      const std::string& contents) {
    app.add_option("FILE", files,
                   "Files of " + contents +
                       "; standard input if none, or for -");
}

/// Adds `--show`, `--json`, `--dot`, `--svg` and `--max-steps`.
inline void add_driver(CLI::App& app, Driver& driver,
                       const std::string& show_help) {
    app.add_flag("--show", driver.show, show_help);
    app.add_flag("--json", driver.json,
                 "Print one JSON object per " + driver.problem + " and line");
    add_text(app, "--dot", driver.dot,
             "Write figures to DIR/" + driver.problem + "-1, ...")
        ->type_name("DIR");
    add_text(app, "--svg", driver.svg, "The same, also rendered by Graphviz")
        ->type_name("DIR");
    // For book-tool, so the help leaves it out.
    app.add_option("--scenes", driver.scenes)->group("");
    add_number(app, "--max-steps", driver.max_steps,
               "The limit on steps of work; 0 lifts it");
}

} // namespace firenet::cli
