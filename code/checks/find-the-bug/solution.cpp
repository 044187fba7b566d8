#include "exercises/kit.hpp"

// The bug: 0 stood for "no owner", but it is also the first row segment's
// number, so whatever R1 held looked free. "Nobody" needs a value of its own.
constexpr int nobody = -1;

struct Solver {
    std::vector<std::vector<int>> crosses; // For each row segment.
    std::vector<int> owner;                // For each column segment.
    std::vector<bool> seen;                // For each column segment.

    void read(const Board& board) {
        std::vector<int> current(board.columns());
        for (int row = 0; row < board.rows(); ++row) {
            for (int column = 0; column < board.columns(); ++column) {
                if (!board.is_open({row, column})) continue;
                if (!board.is_open({row, column - 1})) crosses.emplace_back();
                if (!board.is_open({row - 1, column})) {
                    current[column] = static_cast<int>(owner.size());
                    owner.push_back(nobody); // Mended here,
                }
                crosses.back().push_back(current[column]);
            }
        }
    }

    bool seat(int row_segment) {
        for (const int wanted : crosses[row_segment]) {
            if (seen[wanted]) continue;
            seen[wanted] = true;
            if (owner[wanted] == nobody || seat(owner[wanted])) { // and here.
                owner[wanted] = row_segment;
                return true;
            }
        }
        return false;
    }
};

int most_blockhouses(const Board& board) {
    Solver solver;
    solver.read(board);
    int count = 0;
    for (int start = 0; start < std::ssize(solver.crosses); ++start) {
        solver.seen.assign(solver.owner.size(), false);
        if (solver.seat(start)) ++count;
    }
    return count;
}
