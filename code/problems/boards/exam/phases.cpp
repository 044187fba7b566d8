#include "problems/boards/exam/phases.hpp"

#include "firenet/graph/hopcroft_karp.hpp"
#include "problems/exam/listener.hpp"

namespace firenet::problems::exam {

std::vector<MatchingPhase> matching_phases(TwoSides& sides) {
    std::vector<MatchingPhase> all;
    std::vector<Edge> path;
    Listener listener;
    HopcroftKarp<Listener> search{sides.graph, listener, sides.matching};
    listener.on<PhaseBegan>([&](const PhaseBegan& began) {
        all.push_back({sides.state({})});
        all.back().levels.resize(began.last_layer + 1);
        for (const Left left : sides.graph.lefts())
            if (within(began.layer[left], 0, began.last_layer))
                all.back().levels[began.layer[left]].push_back(number(left));
    });
    listener.on<DeadEnd>([&](DeadEnd dead) {
        add_line(all.back().words,
                 sides.called.left(dead.left) + " is a dead end.");
    });
    listener.on<Paired>([&](Paired paired) {
        path.insert(path.begin(), paired.edge);
        all.back().before.path.push_back(paired.edge);
        sides.matching.pair(paired.edge.left, paired.edge.right);
    });
    listener.on<TryEnded>([&](TryEnded ended) {
        if (!ended.gained) return;
        add_line(all.back().words,
                 "Augment along " + path_text(sides, path) + ".");
        all.back().paths.push_back(std::exchange(path, {}));
    });
    search.run_phases();
    return all;
}

} // namespace firenet::problems::exam
