#include "firenet/tuned/matcher.hpp"

#include "firenet/detail/tuned_trace.hpp"

#include <algorithm>

namespace firenet::tuned {
namespace {

/// A label counts moves in sixteenths. The fraction only breaks ties.
constexpr int one_move = 16;
/// The label of a vertex from which no unmatched right vertex can be reached.
constexpr int unreachable = 1 << 30;
/// What fetching a vertex costs, in looks at an edge.
constexpr int vertex_cost = 4;

/// Asks for memory that will be wanted soon. That changes no result, so g++
/// would drop any call that it did not inline.
[[gnu::always_inline]] inline void prefetch([[maybe_unused]] const int* place) {
#ifdef __GNUC__
    __builtin_prefetch(place);
#endif
}

/// Prefetches the neighbours of vertices that come a little later in a list.
[[gnu::always_inline]] inline void look_ahead(const FlatGraph& graph,
                                              const int* list, int remaining) {
    constexpr int distance = 8;
    constexpr int ints_per_cache_line = 16;
    if (remaining <= 2 * distance) return;
    prefetch(&graph.starts[list[2 * distance]]);
    const auto soon = graph.neighbours(list[distance]);
    for (std::size_t at = 0; at < soon.size(); at += ints_per_cache_line)
        prefetch(&soon[at]);
    prefetch(soon.data() + soon.size());
}

/// The state of one run of push_relabel().
struct PushRelabel {
    Work& work;
    bool scatter;
    const FlatGraph& graph = work.graph;
    Partners& partners = work.partners;
    FlatGraph backwards = transposed(graph);
    /// For each right vertex, `label / one_move` is at most the number of left
    /// vertices that must move before it is free.
    Buffer<int> label{graph.right_count};
    /// The newest layer of the search, and the left vertices next to it.
    Buffer<int> layer{graph.right_count + 1};
    Buffer<int> found{graph.left_count + 1};
    std::vector<char> seen{};
    /// For each waiting vertex, the right vertex that it is about to take.
    Buffer<int> choice{static_cast<int>(work.waiting.size())};
    std::uint32_t round = 0;

    /// A fraction of a move that looks random, and differs in every round.
    int tie_break(int right) const {
        const std::uint32_t mixed = right * 2654435761U + round * 1234567891U;
        return scatter ? static_cast<int>(mixed >> 16) % one_move : 0;
    }

    /// Labels every right vertex 0 or unreachable. Returns how many got 0.
    int first_layer() {
        int size = 0;
        for (int right = 0; right < graph.right_count; ++right) {
            const int is_free = partners.of_right[right] == none ? 1 : 0;
            label[right] = (1 - is_free) * unreachable;
            layer[size] = right;
            size += is_free;
        }
        return size;
    }

    /// Lists the unseen left vertices next to the layer. Returns how many.
    int find_next_to_layer(int size) {
        int count = 0;
        int* const list = found.data();
        char* const is_seen = seen.data();
        for (int at = 0; at < size; ++at) {
            look_ahead(backwards, &layer[at], size - at);
            const auto lefts = backwards.neighbours(layer[at]);
            work.steps += std::ssize(lefts);
            for (const int left : lefts) {
                list[count] = left; // Kept only if it is new.
                count += 1 - is_seen[left];
                is_seen[left] = 1;
            }
        }
        return count;
    }

    /// A label as the watcher is told it.
    int whole_moves(int right) const {
        if (right == none || label[right] == unreachable) return none;
        return label[right] / one_move;
    }

    [[gnu::cold]] void report_choice(int left, int right) const {
        work.watcher(Chose{left, right, whole_moves(right)}, work.steps);
    }

    [[gnu::cold]] void report_labels() const {
        Relabelled event;
        for (int right = 0; right < graph.right_count; ++right)
            event.labels.push_back(whole_moves(right));
        work.watcher(event, work.steps);
    }

    /// Makes every label exact, by searching from the unmatched right vertices.
    void relabel() {
        ++round;
        seen.assign(graph.left_count, 0);
        int size = first_layer();
        for (int moves = 1; size > 0; ++moves) {
            const int count = find_next_to_layer(size);
            size = 0;
            for (int at = 0; at < count; ++at) {
                const int right = partners.of_left[found[at]];
                if (right == none) continue;
                label[right] = moves * one_move + tie_break(right);
                layer[size++] = right;
            }
        }
        if (work.watcher) report_labels();
    }

    /// The neighbour of `left` with the lowest label, or `none` if no
    /// augmenting path starts at `left`. Raises that label, as `left` will
    /// stand there.
    int choose(int left) {
        // A label and its vertex in one number: no branch to guess.
        constexpr std::int64_t nothing = std::int64_t{unreachable} << 32;
        std::int64_t lowest = nothing;
        std::int64_t second = nothing;
        for (const int right : graph.neighbours(left)) {
            const std::int64_t here = std::int64_t{label[right]} << 32 | right;
            second = std::min(second, std::max(lowest, here));
            lowest = std::min(lowest, here);
        }
        detail::point_observer(work.watcher);
        if (lowest == nothing) return none;
        const int best = static_cast<int>(lowest);
        detail::point_observer(work.watcher);
        label[best] =
            std::min(static_cast<int>(second >> 32) + one_move, unreachable);
        return best;
    }

    /// Lets every waiting vertex choose, in turn.
    void choose_all() {
        constexpr int distance = 3;
        const std::vector<int>& waiting = work.waiting;
        const int size = static_cast<int>(waiting.size());
        for (int at = 0; at < size; ++at) {
            look_ahead(graph, &waiting[at], size - at);
            if (at + distance < size)
                for (const int right : graph.neighbours(waiting[at + distance]))
                    prefetch(&label[right]);
            work.steps += std::ssize(graph.neighbours(waiting[at]));
            choice[at] = choose(waiting[at]);
            if (work.watcher) report_choice(waiting[at], choice[at]);
        }
    }

    /// Moves every waiting vertex to its choice. Those turned out wait next.
    void push_all() {
        std::vector<int>& waiting = work.waiting;
        int kept = 0;
        for (int at = 0; at < std::ssize(waiting); ++at) {
            if (choice[at] == none) continue;
            const int evicted = partners.of_right[choice[at]];
            partners.pair(waiting[at], choice[at]);
            if (evicted == none) continue;
            partners.of_left[evicted] = none;
            waiting[kept++] = evicted;
        }
        waiting.resize(kept);
    }

    /// Relabels, then pushes until that has cost about half as much.
    void run_round() {
        const std::int64_t before = work.steps;
        detail::point_observer(work.watcher);
        relabel();
        std::int64_t stop =
            work.steps + (work.steps - before + graph.right_count) / 2;
        do {
            stop -= vertex_cost * std::ssize(work.waiting);
            choose_all();
            push_all();
        } while (!work.waiting.empty() && work.steps < stop);
    }
};

} // namespace

void push_relabel(Work& work, const TunedOptions& options) {
    options.report("long paths", 0);
    const auto at_first = static_cast<double>(work.waiting.size());
    PushRelabel state{work, options.ideas.scatter};
    while (!work.waiting.empty() &&
           !(options.max_steps > 0 && work.steps > options.max_steps)) {
        state.run_round();
        const auto waiting = static_cast<double>(work.waiting.size());
        options.report("long paths", 1 - waiting / at_first);
    }
}

} // namespace firenet::tuned
