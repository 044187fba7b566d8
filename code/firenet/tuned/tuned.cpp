#include "firenet/tuned/tuned.hpp"

#include "firenet/tuned/matcher.hpp"
#include "firenet/tuned/scan.hpp"

#include <algorithm>

namespace firenet {
namespace {

/// A band with fewer cells is done before a thread for it has paid its way.
constexpr int least_band_cells = 1 << 16;
/// Beyond this, more bands only add seams: two of the stages use one thread.
constexpr int most_bands = 16;

int count_bands(const Board& board, int threads) {
    return std::max(1, std::min({threads, most_bands, board.rows(),
                                 board.size() / least_band_cells}));
}

/// The last cell that fire from `cell` reaches in `direction`.
Cell end_of_fire(const Board& board, Cell cell, Cell direction) {
    while (!board.stops_fire(cell + direction))
        cell = cell + direction;
    return cell;
}

/// The cover has one of the two segments of every blockhouse.
Cover cover_of(const Board& board, const Placement& placement,
               const tuned::Work& work) {
    const auto in_cover = tuned::rights_in_cover(work.graph, work.partners);
    Cover cover;
    cover.reserve(placement.size());
    for (int left = 0; left < work.graph.left_count; ++left) {
        const int right = work.partners.of_left[left];
        if (right == tuned::none) continue;
        const Cell cell = placement[cover.size()];
        const int down = in_cover[right] ? 1 : 0;
        cover.push_back({end_of_fire(board, cell, {-down, down - 1}),
                         end_of_fire(board, cell, {down, 1 - down})});
    }
    return cover;
}

} // namespace

TunedResult solve_tuned(const Board& board, const TunedOptions& options) {
    options.report("segments", 0);
    const tuned::Scan scan =
        tuned::scan_board(board, count_bands(board, options.threads));
    const tuned::Work work = tuned::match(scan.graph, scan.bands, options);
    TunedResult result{
        tuned::place(board, scan, work.partners), {}, work.steps};
    const bool stopped =
        options.max_steps > 0 && work.steps > options.max_steps;
    if (options.cover && !stopped) {
        options.report("cover", 0);
        result.cover = cover_of(board, result.placement, work);
    }
    options.report("done", 1);
    return result;
}

} // namespace firenet
