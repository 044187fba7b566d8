#include "cli/system/progress.hpp"

#include <cstdio>

#include <unistd.h>

namespace firenet::cli {

ProgressLine::~ProgressLine() {
    replace("");
}

void ProgressLine::operator()(std::string_view stage, double fraction) {
    replace(std::string(stage) + ": " +
            std::to_string(static_cast<int>(fraction * 100)) + "%");
}

void ProgressLine::replace(const std::string& text) {
    if (text == shown_ || isatty(STDERR_FILENO) == 0) return;
    const std::string line =
        "\r" + std::string(shown_.size(), ' ') + "\r" + text;
    std::fputs(line.c_str(), stderr);
    shown_ = text;
}

} // namespace firenet::cli
