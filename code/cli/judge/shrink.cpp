#include "cli/judge/judge.hpp"

#include <algorithm>
#include <bit>

namespace firenet::cli::judge {
namespace {

/// A square board without `count` rows from `top` and as many columns from
/// `left`.
Board without(const Board& board, int top, int left, int count) {
    Board smaller(board.rows() - count, board.rows() - count);
    for (int index = 0; index < smaller.size(); ++index) {
        const Cell cell = smaller.cell(index);
        smaller.set(cell,
                    board.at(cell + Cell{cell.row < top ? 0 : count,
                                         cell.column < left ? 0 : count}));
    }
    return smaller;
}

/// The largest power of two that is at most `count`; 0 for 0.
int largest_chunk(std::size_t count) {
    return static_cast<int>(std::bit_floor(count));
}

struct Shrinker {
    const Subject& subject;
    Trial smallest;
    double seconds_left;

    /// Keeps the boards if they fail in the same way.
    bool adopt(Boards boards) {
        if (seconds_left <= 0 || boards.empty() || boards == smallest.boards)
            return false;
        Trial trial = try_on(subject, std::move(boards));
        seconds_left -= trial.seconds;
        if (trial.verdict != smallest.verdict) return false;
        smallest = std::move(trial);
        return true;
    }

    bool adopt(std::size_t index, Board board) {
        Boards boards = smallest.boards;
        boards[index] = std::move(board);
        return adopt(std::move(boards));
    }

    /// The first board without a right answer is the likeliest culprit: alone,
    /// with the board before it, or with all before it.
    void try_suspect() {
        const Boards all = smallest.boards;
        const auto count = static_cast<std::ptrdiff_t>(
            std::min(smallest.right + 1, all.size()));
        const auto end = all.begin() + count;
        for (const std::ptrdiff_t kept :
             {std::ptrdiff_t{1}, std::ptrdiff_t{2}, count})
            if (kept <= count && adopt(Boards(end - kept, end))) return;
    }

    /// Gives up when many chunks are all needed, as finer ones would cost a run
    /// for each board.
    void drop_boards() {
        for (int chunk = largest_chunk(smallest.boards.size() - 1);
             chunk > 0 && smallest.boards.size() / chunk <= 4 * few_boards;
             chunk /= 2) {
            for (int at = 0;
                 at < std::ssize(smallest.boards) && seconds_left > 0;) {
                Boards fewer = smallest.boards;
                const auto left =
                    std::min<std::ptrdiff_t>(chunk, std::ssize(fewer) - at);
                fewer.erase(fewer.begin() + at, fewer.begin() + at + left);
                if (!adopt(std::move(fewer))) at += chunk;
            }
        }
    }

    /// Finds by bisection how many boards it takes.
    void drop_last_boards() {
        for (int chunk = largest_chunk(smallest.boards.size() - 1); chunk > 0;
             chunk /= 2) {
            const Boards& all = smallest.boards;
            if (chunk < std::ssize(all))
                adopt(Boards(all.begin(), all.end() - chunk));
        }
    }

    bool crop(std::size_t index) {
        const Board board = smallest.boards[index];
        const int side = board.rows();
        for (int chunk = side / 2; chunk > 0; chunk /= 2) {
            // Of a large board, only the margins are worth trying.
            const int step = side > 8 ? side - chunk : chunk;
            for (int top = 0; top + chunk <= side; top += step)
                for (int left = 0; left + chunk <= side; left += step)
                    if (seconds_left > 0 &&
                        adopt(index, without(board, top, left, chunk)))
                        return true;
        }
        return false;
    }

    bool wall_up(std::size_t index) {
        bool changed = false;
        const int cells = smallest.boards[index].size();
        for (int chunk = largest_chunk(cells); chunk > 0; chunk /= 2) {
            for (int at = 0; at < cells && seconds_left > 0; at += chunk) {
                Board board = smallest.boards[index];
                for (int cell = at; cell < std::min(at + chunk, cells); ++cell)
                    board.set(board.cell(cell), Tile::wall);
                changed = adopt(index, std::move(board)) || changed;
            }
        }
        return changed;
    }
};

} // namespace

Trial shrink(const Subject& subject, Trial failed, double seconds) {
    Shrinker shrinker{subject, std::move(failed), seconds};
    shrinker.try_suspect();
    for (bool changed = true; changed;) {
        changed = false;
        shrinker.drop_boards();
        const std::size_t count = shrinker.smallest.boards.size();
        if (count > few_boards) {
            shrinker.drop_last_boards();
            break;
        }
        for (std::size_t index = 0; index < count; ++index) {
            while (shrinker.crop(index))
                changed = true;
            changed = shrinker.wall_up(index) || changed;
        }
    }
    return std::move(shrinker.smallest);
}

} // namespace firenet::cli::judge
