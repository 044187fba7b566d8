#include "firenet/tuned/matcher.hpp"

#include "firenet/detail/tuned/prefetch.hpp"
#include "firenet/detail/tuned/relabel.hpp"
#include "firenet/detail/tuned_trace.hpp"

#include <algorithm>
#include <cmath>

namespace firenet::tuned {
namespace {

using detail::Side;
using detail::unreachable;

/// What fetching a vertex costs, in looks at an edge.
constexpr int vertex_cost = 4;

std::vector<int> unmatched_rights(const Work& work) {
    std::vector<int> rights;
    for (int right = 0; right < work.graph.right_count; ++right)
        if (work.partners.of_right[right] == none) rights.push_back(right);
    return rights;
}

/// The state of one run of push-relabel. The vertices of one side bid for those
/// of the other, the lots.
struct PushRelabel {
    Work& work;
    TunedIdeas ideas;
    std::vector<int> waiting_rights;
    bool may_swap = ideas.swap && detail::may_go_untold(work);
    FlatGraph backwards = transposed(work.graph);
    Side bidders{&work.graph, work.partners.of_left.data(), &work.waiting};
    Side lots{&backwards, work.partners.of_right.data(), &waiting_rights};
    int most = std::max(work.graph.left_count, work.graph.right_count);
    detail::Relabeller relabeller{most};
    bool tolls = false;
    /// How many bidders waited before the last round.
    std::int64_t waited = unreachable;
    /// For each lot, at most the cost of the slides that would free it.
    Buffer<int> label{most};
    /// For each waiting bidder, the lot that it is about to take. No side bids
    /// with more than the left one has now.
    Buffer<int> choice{static_cast<int>(work.waiting.size())};

    int cost(int bidder) const { return move_cost(bidders, bidder, tolls); }

    /// A label as the watcher is told it.
    int told_label(int lot) const {
        return lot == none || label[lot] == unreachable ? none : label[lot];
    }

    [[gnu::cold]] void report_choice(int bidder, int lot) const {
        work.watcher(Chose{bidder, lot, told_label(lot)}, work.steps);
    }

    [[gnu::cold]] void report_labels() const {
        Relabelled event;
        for (int right = 0; right < work.graph.right_count; ++right)
            event.labels.push_back(told_label(right));
        work.watcher(event, work.steps);
    }

    /// Makes every label exact, by searching from the waiting lots.
    void relabel() {
        work.steps += relabeller.relabel(bidders, lots, tolls, label.data());
        if (work.watcher) report_labels();
    }

    /// The neighbour with the lowest label, or `none` if the bidder is
    /// hopeless. Raises that label, as the bidder will stand there.
    int choose(int bidder) {
        // A label and its lot in one number: no branch to guess.
        constexpr std::int64_t nothing = std::int64_t{unreachable} << 32;
        std::int64_t lowest = nothing;
        std::int64_t second = nothing;
        for (const int lot : bidders.graph->neighbours(bidder)) {
            const std::int64_t here = std::int64_t{label[lot]} << 32 | lot;
            second = std::min(second, std::max(lowest, here));
            lowest = std::min(lowest, here);
        }
        detail::point_observer(work.watcher);
        if (lowest == nothing) return none;
        const int best = static_cast<int>(lowest);
        detail::point_observer(work.watcher);
        label[best] = std::min(static_cast<int>(second >> 32) + cost(bidder),
                               unreachable);
        return best;
    }

    /// Lets every waiting bidder choose, in turn.
    void choose_all() {
        constexpr int distance = 3;
        constexpr int few = 32; // A long list's labels lie close together.
        const FlatGraph& graph = *bidders.graph;
        const std::vector<int>& waiting = *bidders.waiting;
        const int size = static_cast<int>(waiting.size());
        for (int at = 0; at < size; ++at) {
            detail::look_ahead(graph, waiting, at);
            const auto soon =
                graph.neighbours(waiting[std::min(at + distance, size - 1)]);
            if (soon.size() < few)
                for (const int lot : soon)
                    detail::prefetch(&label[lot]);
            work.steps += std::ssize(graph.neighbours(waiting[at]));
            choice[at] = choose(waiting[at]);
            if (work.watcher) report_choice(waiting[at], choice[at]);
        }
    }

    /// Moves every waiting bidder to its choice. Those turned out wait next.
    void push_all() {
        std::vector<int>& waiting = *bidders.waiting;
        int kept = 0;
        for (int at = 0; at < std::ssize(waiting); ++at) {
            if (choice[at] == none) continue;
            const int evicted = lots.partner[choice[at]];
            lots.partner[choice[at]] = waiting[at];
            bidders.partner[waiting[at]] = choice[at];
            if (evicted == none) continue;
            bidders.partner[evicted] = none;
            waiting[kept++] = evicted;
        }
        waiting.resize(kept);
    }

    /// Relabels, then pushes until that has cost about half as much.
    void run_round() {
        const std::int64_t before = work.steps;
        detail::point_observer(work.watcher);
        relabel();
        const std::int64_t spent = work.steps - before + lots.graph->left_count;
        std::int64_t stop = work.steps + spent / 2;
        do {
            stop -= vertex_cost * std::ssize(*bidders.waiting);
            choose_all();
            push_all();
        } while (!bidders.waiting->empty() && work.steps < stop);
    }

    /// Before each round: the side on which fewer wait does the bidding, and
    /// the first round that leaves most of them waiting brings in the tolls.
    void plan_round() {
        std::erase_if(*lots.waiting, [&](int lot) {
            return lots.partner[lot] != none ||
                   lots.graph->neighbours(lot).empty();
        });
        if (may_swap && lots.waiting->size() < bidders.waiting->size())
            std::swap(bidders, lots);
        const std::int64_t now = std::ssize(*bidders.waiting);
        if (ideas.tolls && 4 * now > 3 * waited) tolls = true;
        waited = now;
    }
};

} // namespace

/// Hands over to Hopcroft-Karp after about as many rounds as it has phases.
void push_relabel(Work& work, const TunedOptions& options) {
    const double vertices = work.graph.left_count + work.graph.right_count;
    const int rounds = 16 + static_cast<int>(std::sqrt(vertices));
    if (!detail::run_rounds(work, options, rounds))
        detail::finish_in_phases(work, options);
}

} // namespace firenet::tuned

bool firenet::detail::run_rounds(tuned::Work& work, const TunedOptions& options,
                                 int rounds) {
    options.report("long paths", 0);
    std::vector<int> rights = tuned::unmatched_rights(work);
    if (!rights.empty() || !may_go_untold(work)) {
        tuned::PushRelabel state{work, options.ideas, std::move(rights)};
        const auto waiting = [&] {
            return static_cast<double>(state.bidders.waiting->size());
        };
        state.plan_round();
        for (const double at_first = waiting(); waiting() > 0; --rounds) {
            if (is_over_limit(work, options)) return true;
            if (rounds == 0) return false;
            state.run_round();
            state.plan_round();
            options.report("long paths", 1 - waiting() / at_first);
        }
    }
    work.waiting.clear();
    return true;
}
