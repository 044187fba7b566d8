// The libFuzzer target. The first byte picks the symbols, and the rest is
// input.
#include "firenet/text/reader.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>

namespace {

using namespace firenet;

void require(bool holds, const char* fact) {
    if (holds) return;
    std::fprintf(stderr, "Not true: %s\n", fact);
    std::abort();
}

void check_message(const std::string& message) {
    require(message.size() < 2000, "a message is short");
    std::string flat = message;
    std::erase(flat, '\n');
    require(printable(flat) == flat, "a message is safe for a terminal");
}

void check_board(const Sketch& sketch, std::size_t input_bytes) {
    require(sketch.board.size() > 0, "a board has cells");
    require(static_cast<std::size_t>(sketch.board.size()) <= 3 * input_bytes,
            "a board is no larger than its text");
    BoardReader again(bytes_of(to_input(sketch.board, sketch.placement)),
                      {.blockhouse = "B"});
    const auto copy = again.next();
    require(copy && copy->board == sketch.board &&
                copy->placement == sketch.placement,
            "a board that is written reads back the same");
}

/// All that the reader makes of the input, given `step` bytes at a time.
std::string transcript(std::string_view input, const Symbols& symbols,
                       std::size_t step) {
    std::string_view rest = input;
    BoardReader reader(
        [&](char* buffer, std::size_t size) {
            const std::size_t count = rest.copy(buffer, std::min(size, step));
            rest.remove_prefix(count);
            return count;
        },
        symbols);
    std::string text;
    for (int boards = 0; const auto sketch = reader.next(); ++boards) {
        if (boards < 2 && step == 1) check_board(*sketch, input.size());
        text += to_input(sketch->board, sketch->placement);
    }
    require(!reader.next(), "the end is final");
    std::vector<Diagnostic> diagnostics = reader.warnings();
    if (reader.error()) diagnostics.push_back(*reader.error());
    for (const Diagnostic& diagnostic : diagnostics) {
        require(diagnostic.line > 0 && diagnostic.column > 0,
                "a message has a place");
        const std::string message = describe(diagnostic, "input");
        check_message(message);
        text += message;
    }
    return text;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data,
                                      std::size_t size) {
    static const std::array<Symbols, 4> symbol_sets{{
        {},
        {"0", "2", "1"},
        {.blockhouse = "B"},
        {"·,", "█🧱", "-"},
    }};
    if (size == 0) return 0;
    const Symbols& symbols = symbol_sets[data[0] % symbol_sets.size()];
    const std::string input(data + 1, data + size);
    require(transcript(input, symbols, size) == transcript(input, symbols, 1),
            "the result does not depend on how the bytes arrive");
    return 0;
}
