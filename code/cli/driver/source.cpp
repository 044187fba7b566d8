#include "cli/driver/source.hpp"

#include "cli/system/exit_status.hpp"
#include "cli/system/output.hpp"
#include "firenet/text/diagnostic.hpp"

#include <cerrno>
#include <cstring>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace firenet::cli {
namespace {

bool ready_within(int descriptor, int milliseconds) {
    pollfd waiting{descriptor, POLLIN, 0};
    return poll(&waiting, 1, milliseconds) != 0;
}

Failure cannot_read(const Source& source) {
    const std::string cause = errno == EISDIR
                                  ? "it is a folder; name the files in it"
                                  : std::strerror(errno);
    return {bad_input, source.name + ": cannot read: " + cause};
}

} // namespace

std::size_t Source::read_some(char* buffer, std::size_t size,
                              bool patient) const {
    flush(); // Whoever is typing should see the answers so far.
    if (!patient && !ready_within(descriptor, isatty(descriptor) ? 0 : 1000))
        return 0;
    while (true) {
        const ssize_t count = read(descriptor, buffer, size);
        if (count >= 0) return static_cast<std::size_t>(count);
        if (errno != EINTR && errno != EAGAIN) throw cannot_read(*this);
        ready_within(descriptor, -1);
    }
}

void for_each_source(const std::vector<std::string>& files,
                     const std::function<void(const Source&)>& visit) {
    const Source standard_input{"<stdin>", STDIN_FILENO};
    if (files.empty()) visit(standard_input);
    for (const std::string& file : files) {
        if (file == "-") {
            visit(standard_input);
            continue;
        }
        const Source source{printable(file),
                            open(file.c_str(), O_RDONLY | O_CLOEXEC)};
        if (source.descriptor < 0) throw cannot_read(source);
        visit(source); // If this throws, the program's end closes the file.
        close(source.descriptor);
    }
}

} // namespace firenet::cli
