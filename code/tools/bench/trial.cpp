#include "tools/bench/trial.hpp"

#include "cli/system/output.hpp"
#include "firenet/board/generators.hpp"

#include <ctime>

#include <sys/resource.h>
#include <sys/time.h>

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
    if (family == "pillars") return pillars_board(rows, columns, 1);
    if (family == "organ") return organ_board(rows, columns);
    if (family == "yard") return yard_board(rows, columns, 1);
    if (family == "junction") return junction_board(rows, columns);
    throw cli::Failure(cli::bad_input, "there is no family '" + family + "'");
}

double milliseconds_on(Clock clock) {
    timespec time{};
    clock_gettime(clock == Clock::wall ? CLOCK_MONOTONIC
                                       : CLOCK_THREAD_CPUTIME_ID,
                  &time);
    return static_cast<double>(time.tv_sec) * 1e3 +
           static_cast<double>(time.tv_nsec) / 1e6;
}

/// 0 for no limit.
void end_after(int milliseconds) {
    const itimerval timer{{},
                          {milliseconds / 1000, milliseconds % 1000 * 1000}};
    setitimer(ITIMER_PROF, &timer, nullptr);
}

} // namespace

Stopwatch::Stopwatch(int limit, Clock clock) : clock_(clock) {
    end_after(limit);
    start_ = milliseconds_on(clock_);
}

double Stopwatch::stop() const {
    const double passed = milliseconds_on(clock_) - start_;
    end_after(0);
    return passed;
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
                           "COLUMNS ORIENTATION MILLISECONDS");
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
