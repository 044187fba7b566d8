#include "cli/judge/judge.hpp"

#include "firenet/board/generators.hpp"

#include <algorithm>

namespace firenet::cli::judge {
namespace {

/// The known mistakes are slow methods.
constexpr int largest_side = 12;

Boards probes(const Board& failed, int max_size) {
    Boards boards;
    const auto add = [&](const Board& board) {
        if (std::find(boards.begin(), boards.end(), board) == boards.end())
            boards.push_back(board);
    };
    for (int orientation = 0; orientation < orientations; ++orientation)
        add(oriented(failed, orientation));
    const int side = std::min(max_size, contest_size);
    for (int each = 1; each <= std::max(side, failed.rows()); ++each)
        for (const Board& trap : traps_of_side(each))
            add(trap);
    for (int seed = 0; seed < 300; ++seed)
        add(random_board(side, side, {0.3}, seed));
    for (int seed = 0; seed < 30; ++seed)
        add(random_board(failed.rows(), failed.rows(), {0.3}, seed));
    return boards;
}

/// A known mistake as it is made from one corner, since which corner a program
/// starts from is no part of a mistake.
struct Suspect {
    const Mistake* known;
    int orientation;

    bool gives_the_answers_of(const Trial& trial) const {
        if (trial.answers.size() != trial.boards.size()) return false;
        for (std::size_t at = 0; at < trial.boards.size(); ++at) {
            const Board board = oriented(trial.boards[at], orientation);
            if (trial.answers[at] != std::to_string(known->count(board)))
                return false;
        }
        return true;
    }
};

} // namespace

std::vector<const Mistake*> recognise(const Subject& subject,
                                      const Trial& failed, int max_size) {
    // Short runs, so that a slow program has time for each.
    constexpr std::ptrdiff_t batch = 64;
    if (failed.boards[0].rows() > largest_side) return {};
    std::vector<Suspect> suspects;
    for (const Mistake& known : mistakes())
        for (int orientation = 0; orientation < orientations; ++orientation)
            suspects.push_back({&known, orientation});
    const auto rule_out_by = [&](const Trial& trial) {
        std::erase_if(suspects, [&](const Suspect& suspect) {
            return !suspect.gives_the_answers_of(trial);
        });
    };

    rule_out_by(failed);
    const Boards boards = probes(failed.boards[0], max_size);
    for (auto at = boards.begin(); at != boards.end() && !suspects.empty();) {
        const auto end = at + std::min(batch, boards.end() - at);
        rule_out_by(try_on(subject, Boards(at, end)));
        at = end;
    }
    std::vector<const Mistake*> left;
    for (const Suspect& suspect : suspects)
        if (left.empty() || left.back() != suspect.known)
            left.push_back(suspect.known);
    return left;
}

} // namespace firenet::cli::judge
