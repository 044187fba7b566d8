#include "tools/bench/trial.hpp"

#include "cli/system/output.hpp"
#include "firenet/board/generators.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace firenet::bench {
namespace {

/// As many segments as a board can have, and so the largest answer.
Board checkerboard(int rows, int columns) {
    Board board(rows, columns);
    for (int row = 0; row < rows; ++row)
        for (int column = 1 - row % 2; column < columns; column += 2)
            board.set({row, column}, Tile::wall);
    return board;
}

Board upright(const std::string& family, int rows, int columns) {
    if (family.ends_with("% walls"))
        return random_board(rows, columns, {std::stoi(family) / 100.0}, 1);
    if (family == "open") return {rows, columns};
    if (family == "triangle") return triangle_board(rows, columns);
    if (family == "stairs") return stairs_board(rows, columns);
    if (family == "rooms") return rooms_board(rows, columns, 1);
    if (family == "checkerboard") return checkerboard(rows, columns);
    if (family == "ladder") return ladder_board(rows);
    if (family == "snake") return snake_board(rows, columns);
    throw cli::Failure(cli::bad_input, "there is no family '" + family + "'");
}

} // namespace

Stopwatch::Stopwatch(int limit_seconds) {
    alarm(limit_seconds);
    start_ = std::chrono::steady_clock::now();
}

double Stopwatch::stop() const {
    const auto passed = std::chrono::steady_clock::now() - start_;
    alarm(0);
    return std::chrono::duration<double, std::milli>(passed).count();
}

std::int64_t peak_bytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
#ifdef __APPLE__
    return usage.ru_maxrss;
#else
    return std::int64_t{usage.ru_maxrss} * 1024;
#endif
}

void run_trial(Solver solver, const std::vector<std::string>& words) {
    if (words.size() != 6)
        throw cli::Failure(cli::bad_input,
                           "./course bench runs this, with SOLVER FAMILY ROWS "
                           "COLUMNS ORIENTATION SECONDS");
    const auto number = [&](int at) { return std::stoi(words[at]); };
    Board board = upright(words[1], number(2), number(3));
    if (number(4) != 0) board = oriented(board, number(4));

    // One run on a small board is too short for the clock, so take a mean.
    constexpr int small = 10'000;
    constexpr double enough_milliseconds = 5;
    Answer answer = solver(words[0], board, number(5));
    int runs = 1;
    for (; board.size() < small && answer.milliseconds < enough_milliseconds;
         ++runs)
        answer.milliseconds += solver(words[0], board, number(5)).milliseconds;
    const auto peak = answer.peak_bytes ? answer.peak_bytes : peak_bytes();
    cli::print(std::to_string(answer.count) + " " +
               std::to_string(answer.milliseconds / runs) + " " +
               std::to_string(peak) + "\n");
}

} // namespace firenet::bench
