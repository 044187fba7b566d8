#include "cli/boards/input.hpp"

#include "cli/driver/source.hpp"
#include "cli/system/exit_status.hpp"
#include "cli/system/output.hpp"

namespace firenet::cli {

void for_each_board(const BoardInput& input, const BoardVisitor& visit) {
    Symbols symbols;
    if (input.open || input.wall || input.pit)
        symbols = {input.open.value_or(""), input.wall.value_or(""),
                   input.pit.value_or("")};
    symbols.blockhouse = input.blockhouse;
    for_each_source(input.files, [&](const Source& source) {
        BoardReader reader(
            [&](char* buffer, std::size_t size) {
                return source.read_some(buffer, size, !reader.saw_final_zero());
            },
            symbols);
        while (const auto sketch = reader.next())
            visit(*sketch,
                  source.name + ":" + std::to_string(reader.line()) + ":1");
        for (const Diagnostic& warning : reader.warnings())
            complain(describe(warning, source.name));
        if (const auto& error = reader.error())
            throw Failure(error->over_limit ? over_limit : bad_input,
                          describe(*error, source.name));
    });
}

} // namespace firenet::cli
