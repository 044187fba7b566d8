#include "cli/system/output.hpp"

#include "cli/system/exit_status.hpp"
#include "cli/system/interruption.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include <unistd.h>

namespace firenet::cli {
namespace {

[[noreturn]] void cannot_write() {
    stop_if_interrupted();
    // A reader that has heard enough, such as head, is nobody's mistake.
    if (errno == EPIPE) std::_Exit(done);
    throw Failure(bad_input, std::string("cannot write to standard output: ") +
                                 std::strerror(errno));
}

} // namespace

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size())
        cannot_write();
}

void flush() {
    if (std::fflush(stdout) != 0) cannot_write();
}

void complain(std::string_view text) {
    std::fflush(stdout);
    std::fwrite(text.data(), 1, text.size(), stderr);
    if (!text.ends_with('\n')) std::fputc('\n', stderr);
}

bool wants_colour() {
    const char* no_colour = std::getenv("NO_COLOR");
    return isatty(STDOUT_FILENO) != 0 && !(no_colour && *no_colour);
}

} // namespace firenet::cli
