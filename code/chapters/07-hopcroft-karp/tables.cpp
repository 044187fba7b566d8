/// \file
/// Hopcroft-Karp beside Kuhn, and with and without its dead-end marks.
#include "chapters/book_facts.hpp"
#include "firenet/graph/hopcroft_karp.hpp"

#include <cmath>

namespace firenet::facts {
namespace {

/// Counts the events of one type.
template <class Wanted>
struct Counter : NoObserver {
    std::int64_t count = 0;
    template <class Event>
    void operator()(const Event& /*event*/) {
        if (std::is_same_v<Event, Wanted>) ++count;
    }
};

/// Hopcroft-Karp's phases with a walk that forgets its dead ends.
struct Forgetful {
    const BipartiteGraph& graph;
    Budget budget{};
    HopcroftKarp<Budget> search{graph, budget};

    bool walk(Left left) {
        const int layer = search.layer[left];
        for (const Right right : graph.neighbours(left)) {
            budget(Step{});
            const auto owner = search.matching.partner(right);
            if (layer == search.last_layer
                    ? !owner
                    : owner && search.layer[*owner] == layer + 1 &&
                          walk(*owner)) {
                search.matching.pair(left, right);
                search.layer[left] = -1;
                return true;
            }
        }
        return false;
    }

    std::int64_t total() {
        while (search.build_layers())
            for (const Left left : graph.lefts())
                if (search.layer[left] == 0) walk(left);
        return budget.steps();
    }
};

const Experiment phases("phases", [] {
    Rows rows{{"board, 200×200", "Kuhn's steps", "Hopcroft-Karp's steps",
               "phases", "bound on phases"}};
    const std::vector<std::pair<std::string, Board>> boards{
        {"open", Board(200, 200)},
        {"triangle", triangle_board(200, 200)},
        {"2% walls", random_board(200, 200, {0.02}, 1)},
        {"20% walls", random_board(200, 200, {0.2}, 1)},
        {"50% walls", random_board(200, 200, {0.5}, 1)}};
    for (const auto& [label, board] : boards) {
        Counter<PhaseBegan> begun;
        const int size = hopcroft_karp(graph_of(board), begun).size();
        rows.push_back({label, grouped(solve(board, {Method::kuhn}).steps),
                        grouped(solve(board, {Method::hopcroft_karp}).steps),
                        grouped(begun.count),
                        grouped(2 * std::lround(std::ceil(std::sqrt(size))))});
    }
    return rows;
});

const Experiment dead_ends("dead-ends", [] {
    Rows rows{
        {"rungs", "steps, dead ends remembered", "steps, dead ends forgotten"}};
    for (const int rungs : {4, 8, 12, 16, 20}) {
        std::int64_t ours = 0;
        std::int64_t forgetful = 0;
        for (int turn = 0; turn < orientations; ++turn) {
            const Board board = oriented(ladder_board(3 * rungs + 2), turn);
            ours = std::max(ours, solve(board, {Method::hopcroft_karp}).steps);
            forgetful = std::max(forgetful, Forgetful{graph_of(board)}.total());
        }
        rows.push_back({grouped(rungs), grouped(ours), grouped(forgetful)});
    }
    return rows;
});

} // namespace
} // namespace firenet::facts
