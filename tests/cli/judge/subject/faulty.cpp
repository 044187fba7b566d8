// Solves boards with the fault that its argument names: a known mistake, or one
// of those below.
#include "cli/mistakes.hpp"
#include "firenet/solve.hpp"
#include "firenet/text/write.hpp"

#include <chrono>
#include <csignal>
#include <iostream>
#include <thread>

#include <unistd.h>

using namespace firenet;

namespace {

std::optional<Board> read_board() {
    int side = 0;
    std::cin >> side;
    std::string sketch;
    for (std::string row; side > 0 && std::cin >> row; --side)
        sketch += (sketch.empty() ? "" : "/") + row;
    if (sketch.empty()) return std::nullopt;
    return from_sketch(sketch)->board;
}

[[noreturn]] void hang() {
    while (true)
        pause();
}

[[noreturn]] void babble() {
    const std::string lines(1 << 16, '\n');
    while (true)
        std::cout << lines;
}

int answer(const std::string& fault, const Board& board, const Board& before) {
    for (const cli::Mistake& known : cli::mistakes()) {
        if (fault == known.name) return known.count(board);
        if (fault == "turned-" + std::string(known.name))
            return known.count(oriented(board, 7));
    }
    const int best = static_cast<int>(solve(board).placement.size());
    if (fault == "prints-the-size") return board.rows();
    if (fault == "hangs-at-3" && best == 3) hang();
    if (fault == "dies-at-5x5" && board.rows() >= 5) std::raise(SIGKILL);
    if (fault == "slow")
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    if (fault == "stale" && board.rows() < before.rows()) return best + 1;
    return fault == "greedy-for-more" && best == 4 ? 5 : best;
}

} // namespace

int main(int argc, char** argv) {
    const std::string fault = argc > 1 ? argv[1] : "";
    Board before;
    while (const auto board = read_board()) {
        if (fault == "prompts") std::cout << "\x1B[1mAnswer: ";
        std::cout << answer(fault, *board, before)
                  << (fault == "untidy" ? " \t\r\n" : "\n");
        if (fault == "one-board") break;
        before = *board;
    }
    if (fault == "untidy") std::cout << "\r\n";
    if (fault == "answers-the-zero") std::cout << "0\n";
    if (fault == "babbles") babble();
    if (fault == "complains") std::cerr << "no such luck\n";
    return fault == "complains" ? 7 : 0;
}
