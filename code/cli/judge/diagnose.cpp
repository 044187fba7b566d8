#include "cli/judge/judge.hpp"

#include "firenet/board/generators.hpp"
#include "firenet/solve.hpp"

#include <algorithm>

namespace firenet::cli::judge {
namespace {

/// The known mistakes are slow methods.
constexpr int largest_side = 12;
/// The same mistake, made with the cells in another order, fits about half.
constexpr double least_fit = 0.4;

Boards probes(const Board& failed, int max_size) {
    Boards boards;
    for (int orientation = 0; orientation < orientations; ++orientation)
        boards.push_back(oriented(failed, orientation));
    const int side = std::min(max_size, contest_size);
    for (int each = 1; each <= std::max(side, failed.rows()); ++each)
        for (Board& trap : traps_of_side(each))
            boards.push_back(std::move(trap));
    for (int seed = 0; seed < 300; ++seed)
        boards.push_back(random_board(side, side, {0.3}, seed));
    return boards;
}

/// Of the boards on which the program or the mistake is wrong, the share on
/// which they agree. Which corner a program starts from is no part of a
/// mistake, so this takes the orientation that fits best.
double fit(const Mistake& known, const Trial& trial) {
    double best = 0;
    for (int orientation = 0; orientation < orientations; ++orientation) {
        int telling = 0;
        int agreed = 0;
        for (std::size_t at = 0; at < trial.boards.size(); ++at) {
            const std::string right = std::to_string(trial.counts[at]);
            const std::string mistaken = std::to_string(
                known.count(oriented(trial.boards[at], orientation)));
            if (mistaken == right && trial.answers[at] == right) continue;
            ++telling;
            if (mistaken == trial.answers[at]) ++agreed;
        }
        if (telling > 0) best = std::max(best, 1.0 * agreed / telling);
    }
    return best;
}

/// A mistake that is right on the board shown would be a baffling diagnosis.
bool fails_on(const Mistake& known, const Board& board) {
    const auto right = std::ssize(solve(board).placement);
    for (int orientation = 0; orientation < orientations; ++orientation)
        if (known.count(oriented(board, orientation)) != right) return true;
    return false;
}

} // namespace

std::vector<const Mistake*> likely_mistakes(const Subject& subject,
                                            const Board& failed, int max_size) {
    if (failed.rows() > largest_side) return {};
    const Trial trial = try_on(subject, probes(failed, max_size));
    if (trial.answers.size() != trial.boards.size()) return {};
    std::vector<const Mistake*> likeliest;
    double best = least_fit;
    for (const Mistake& known : mistakes()) {
        if (!fails_on(known, failed)) continue;
        const double score = fit(known, trial);
        if (score > best) likeliest.clear();
        if (score >= best) likeliest.push_back(&known);
        best = std::max(best, score);
    }
    return likeliest;
}

} // namespace firenet::cli::judge
