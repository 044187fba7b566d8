#include "cli/command_line.hpp"

#include "cli/help.hpp"
#include "cli/system/files.hpp"
#include "cli/system/output.hpp"

#include <CLI/CLI.hpp>

#include <charconv>

namespace firenet::cli {
namespace {

// CLI11 splits a word such as [a,b] in two, and a subcommand does not honour
// "--". Words that must arrive whole get a prefix that means nothing to it.
constexpr char shield = '\1';

/// The arguments in reverse, as CLI11 takes them.
std::vector<std::string> shielded(int argc, char** argv) {
    std::vector<std::string> words;
    bool verbatim = false;
    for (int at = 1; at < argc; ++at) {
        const std::string word = argv[at];
        if (!verbatim && word == "--")
            verbatim = true;
        else if (verbatim || word.empty() || word[0] == '[' ||
                 word[0] == shield)
            words.push_back(shield + word);
        else
            words.push_back(word);
    }
    return {words.rbegin(), words.rend()};
}

std::string unshielded(const std::string& word) {
    return word.starts_with(shield) ? word.substr(1) : word;
}

void store(const Option&, const std::string& text,
           std::optional<std::string>& target) {
    target = text;
}

void store(const Option& option, const std::string& text,
           std::optional<std::int64_t>& target) {
    const char* end = text.data() + text.size();
    const auto read = std::from_chars(text.data(), end, target.emplace());
    if (read.ec != std::errc{} || read.ptr != end || *target < 0)
        throw CLI::ValidationError(
            option.names, "'" + text + "' is not a whole number from 0 to " +
                              std::to_string(INT64_MAX));
}

void store(const Option& option, const std::string& text,
           std::optional<double>& target) {
    char* end = nullptr;
    target = std::strtod(text.c_str(), &end);
    if (text.empty() || *end != '\0' || !std::isfinite(*target) || *target < 0)
        throw CLI::ValidationError(option.names,
                                   "'" + text + "' is not a number from 0 up");
}

struct Declare {
    CLI::App& app;
    const Option& option;

    void operator()(bool* flag) const {
        app.add_flag(option.names, *flag, option.help);
    }
    void operator()(std::vector<std::string>* words) const {
        app.add_option(option.names, *words, option.help)
            ->transform(unshielded)
            ->type_name(option.value);
    }
    template <class Value>
    void operator()(std::optional<Value>* target) const {
        app.add_option_function<std::string>(
               option.names,
               [&declared = option, target](const std::string& text) {
                   store(declared, unshielded(text), *target);
               },
               option.help)
            ->type_name(option.value);
    }
};

void declare(CLI::App& app, const Program& program) {
    app.set_version_flag("--version", "firenet " FIRENET_VERSION);
    for (const Option& option : program.options)
        std::visit(Declare{app, option}, option.target);
    for (const Program& command : program.commands)
        declare(*app.add_subcommand(command.name, command.summary), command);
    app.require_subcommand(0, program.commands.empty() ? 0 : 1);
}

int parse_and_run(const Program& program, int argc, char** argv) {
    CLI::App app(program.summary, program.name);
    declare(app, program);
    try {
        app.parse(shielded(argc, argv));
    } catch (const CLI::CallForHelp&) {
        std::string help = help_text(program, program.name);
        for (const Program& command : program.commands)
            if (app.got_subcommand(command.name))
                help = help_text(command, program.name + " " + command.name);
        print(help);
        return done;
    } catch (const CLI::ParseError& error) {
        std::ostringstream version;
        std::ostringstream cause;
        if (app.exit(error, version, cause) != 0) {
            std::string message = program.name + ": " + cause.str();
            std::erase(message, shield);
            throw Failure(bad_input, message);
        }
        print(version.str());
        return done;
    }
    for (const Program& command : program.commands)
        if (app.got_subcommand(command.name)) return command.run();
    if (!program.run)
        throw Failure(bad_input, help_text(program, program.name));
    return program.run();
}

} // namespace

int run_main(const Program& program, int argc, char** argv) {
    try {
        const int status = parse_and_run(program, argc, argv);
        flush();
        return status;
    } catch (const Failure& failure) {
        complain(failure.what());
        return failure.status;
    } catch (const std::bad_alloc&) {
        complain(program.name + ": out of memory");
        return over_limit;
    } catch (const std::filesystem::filesystem_error& error) {
        complain(error.path1().string() + ": " + error.code().message());
        return bad_input;
    }
}

} // namespace firenet::cli
