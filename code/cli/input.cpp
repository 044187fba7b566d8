#include "cli/input.hpp"

#include "cli/system/files.hpp"
#include "cli/system/output.hpp"

#include <cerrno>
#include <cstring>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace firenet::cli {
namespace {

Symbols symbols_of(const Input& input) {
    Symbols symbols;
    if (input.open || input.wall || input.pit)
        symbols = {input.open.value_or(""), input.wall.value_or(""),
                   input.pit.value_or("")};
    symbols.blockhouse = input.blockhouse;
    return symbols;
}

/// A file, or standard input for `-`, read as its bytes arrive.
class Source {
public:
    explicit Source(const std::string& file)
        : name_(file == "-" ? "<stdin>" : printable(file)), owned_(file != "-"),
          descriptor_(owned_ ? open(file.c_str(), O_RDONLY | O_CLOEXEC)
                             : STDIN_FILENO) {
        if (descriptor_ < 0) throw cannot_read();
    }
    Source(const Source&) = delete;
    ~Source() {
        if (owned_) close(descriptor_);
    }

    const std::string& name() const { return name_; }

    /// Unless `patient`, a pause counts as the end.
    std::size_t read_some(char* buffer, std::size_t size, bool patient) {
        flush(); // Whoever is typing should see the answers so far.
        if (!patient && !ready_within(isatty(descriptor_) ? 0 : 1000)) return 0;
        while (true) {
            const ssize_t count = read(descriptor_, buffer, size);
            if (count >= 0) return static_cast<std::size_t>(count);
            if (errno != EINTR && errno != EAGAIN) throw cannot_read();
            ready_within(-1);
        }
    }

private:
    bool ready_within(int milliseconds) const {
        pollfd waiting{descriptor_, POLLIN, 0};
        return poll(&waiting, 1, milliseconds) != 0;
    }
    Failure cannot_read() const {
        const std::string cause = errno == EISDIR
                                      ? "it is a folder; name the files in it"
                                      : std::strerror(errno);
        return {bad_input, name_ + ": cannot read: " + cause};
    }

    std::string name_;
    bool owned_;
    int descriptor_;
};

void read_boards(const std::string& file, const Symbols& symbols,
                 const BoardVisitor& visit) {
    Source source(file);
    BoardReader reader(
        [&](char* buffer, std::size_t size) {
            return source.read_some(buffer, size, !reader.saw_final_zero());
        },
        symbols);
    while (const auto sketch = reader.next())
        visit(*sketch,
              source.name() + ":" + std::to_string(reader.line()) + ":1");
    for (const Diagnostic& warning : reader.warnings())
        complain(describe(warning, source.name()));
    if (const auto& error = reader.error())
        throw Failure(error->over_limit ? over_limit : bad_input,
                      describe(*error, source.name()));
}

} // namespace

std::vector<Option> Input::options() {
    return {
        {"FILE", "", "Files of boards; standard input if none, or for -",
         &files},
        {"--open", "CHARS", "Symbols for open cells", &open},
        {"--wall", "CHARS", "Symbols for walls", &wall},
        {"--pit", "CHARS", "Symbols for pits; any of these drops all defaults",
         &pit},
    };
}

void for_each_board(const Input& input, const BoardVisitor& visit) {
    const Symbols symbols = symbols_of(input);
    if (input.files.empty()) read_boards("-", symbols, visit);
    for (const std::string& file : input.files)
        read_boards(file, symbols, visit);
}

} // namespace firenet::cli
