/// \file
/// Chapter 13's questions: finish a flow, and run Dinic's algorithm.
#include "problems/exam/hints.hpp"
#include "problems/flow/exam/paper_network.hpp"
#include "problems/flow/task.hpp"
#include "problems/flow/task_drawing.hpp"

#include <algorithm>

namespace firenet::problems::exam {
namespace {

/// Such as `2→5, 3→t: 3 + 4 = 7`.
std::string cut_text(const Network& network, const Names& names,
                     const std::vector<bool>& in_s) {
    Names arcs;
    std::vector<Amount> capacities;
    for (const auto& [from, to, capacity] : network.arcs) {
        if (!in_s[from] || in_s[to]) continue;
        arcs.push_back(route_text(names, {from, to}));
        capacities.push_back(capacity);
    }
    return joined(arcs, ", ") + ": " + flow::sum_text(capacities);
}

Question flow_question(std::uint64_t seed) {
    tasks::TaskNetwork on = draw_until(seed, tasks::draw_network);
    const Network network = on.network;
    const Names names = tasks::vertex_names(network);
    const Hinted hinted = follow_hints(tasks::flow_and_cut(), seed, {"send"});
    Grid data = arcs_table(network, names);
    data.rows.push_back(titled("flow", each(on.along(), text)));
    std::vector<Amount> gains{on.value()};
    std::vector<SentPath> paths;
    for (std::size_t stage = 0; stage + 1 < hinted.moves.size(); ++stage) {
        Vertices route = picked(hinted.moves[stage], names);
        route.insert(route.begin(), network.source);
        gains.push_back(on.bottleneck(route));
        paths.push_back({route, gains.back()});
        on.send(route, gains.back());
    }
    std::vector<bool> in_s(names.size());
    in_s[network.source] = true;
    for (const int at : picked(hinted.moves.back(), names))
        in_s[at] = true;
    return {
        .text = "An arc marked 2/5 carries 2 and has the capacity 5. A thick "
                "arc is saturated. This flow is not maximum.",
        .figure = hinted.start,
        .data = {data},
        .parts =
            {{.marks = 4,
              .asks = "Augment until the flow is maximum. Give each augmenting "
                      "path, with the amount that you send along it.",
              .answer = sent_text(names, paths),
              .lines = 3,
              .marking =
                  "4 if the flow becomes maximum. If not, 1 for a right path "
                  "of forward arcs, and 2 for one with a reverse arc.",
              .others = "Other paths are right if each has room for its amount "
                        "when it is used, and the amounts add up to " +
                        text(on.value() - gains[0]) + "."},
             {.marks = 1,
              .asks = "What is the value of the maximum flow?",
              .answer = flow::sum_text(gains)},
             {.marks = 3,
              .asks =
                  "Give the set S of a minimum cut. List the arcs that count "
                  "for the cut's capacity, and add up their capacities.",
              .answer = "S = " + set_text(names, in_s) + "; " +
                        cut_text(network, names, in_s),
              .lines = 2,
              .marking =
                  "2 for S, and 1 for its arcs. An arc into S does not count.",
              .others = "Any S with s and without t is right if the capacities "
                        "of the arcs that leave it add up to " +
                        text(on.value()) + "."}},
        .working = hinted.working};
}

/// Two phases, so the second needs a reverse arc, and four or five paths. The
/// last search reaches at least one other vertex.
std::optional<Network> draw_for_dinic(Random& random) {
    Network network = tasks::two_layers(random, 9);
    // In order from the top, one phase would always be enough.
    const Vertices order = random.order(3);
    for (Arc& arc : network.arcs)
        for (int* end : {&arc.from, &arc.to})
            if (within(*end, 4, 6)) *end = 4 + order[*end - 4];
    // Every arc leads to a higher number, so each list is in rising order.
    std::sort(network.arcs.begin(), network.arcs.end(),
              [](const Arc& one, const Arc& other) {
                  return Pair{one.from, one.to} < Pair{other.from, other.to};
              });
    const DinicRun run(network);
    const std::vector<bool>& in_s = run.flow.source_side;
    if (run.phases.size() != 3 || !within(std::ssize(run.paths()), 4, 5) ||
        std::count(in_s.begin(), in_s.end(), true) < 2)
        return std::nullopt;
    return network;
}

Question dinic_question(std::uint64_t seed) {
    const Network network = draw_until(seed, draw_for_dinic);
    const Names names = tasks::vertex_names(network);
    const DinicRun run(network);
    const flow::ModelPictures pictures(network, names, flow::level_note(7));
    const auto level = [](int at) { return at < 0 ? "–" : text(at); };
    Grid levels{.head = titled("vertex", names), .given = 1};
    std::vector<Diagram> working;
    for (const FlowPhase& phase : run.phases) {
        levels.rows.push_back(
            titled("search " + from_one(static_cast<int>(levels.rows.size())),
                   each(phase.levels, level)));
        const bool last = phase.paths.empty();
        Panel panel =
            last ? pictures.cut_panel(run.flow)
                 : flow::flow_panel(pictures.layout, network, phase.along);
        for (const int at : up_to(names.size()))
            if (phase.levels[at] >= 0)
                pictures.layout.note(panel, at,
                                     flow::level_note(phase.levels[at]));
        std::string words =
            last ? "The search reaches only the shaded vertices. The arcs that "
                   "leave them are " +
                       cut_text(network, names, run.flow.source_side) + "."
                 : "The search gives the levels in brackets.";
        for (const SentPath& path : phase.paths)
            add_line(words, "Send " + text(path.amount) + " along " +
                                route_text(names, path.route) + ".");
        if (!last)
            add_line(words, "That is a blocking flow. The picture shows all "
                            "the flow so far.");
        working.push_back({{panel}, words});
    }
    return {
        .text =
            "Run Dinic's algorithm from the empty flow. It takes two phases, "
            "and then a third search for levels fails. Each vertex tries its "
            "neighbours in the residual graph in this order: s, 2, 3, …, 7, t.",
        .figure = {flow::flow_panel(pictures.layout, network, {})},
        .data = {arcs_table(network, names)},
        .parts =
            {{.marks = 3,
              .asks = "As you go, give the levels that each search finds. A "
                      "search goes on as far as it can, even after t. Write – "
                      "for a vertex that has no level.",
              .table = levels,
              .marking = "1 for each row."},
             {.marks = 2,
              .asks =
                  "Give the paths of phase 1 in order, each with its amount.",
              .answer = sent_text(names, run.phases[0].paths),
              .lines = 2,
              .marking = "Take off 1 for each path that is wrong or missing."},
             {.marks = 2,
              .asks = "Do the same for phase 2.",
              .answer = sent_text(names, run.phases[1].paths),
              .marking = "1 for the vertices, and 1 for the amounts."},
             {.marks = 1,
              .asks = "Give the flow's value, and the set S of the minimum cut "
                      "that the third search finds.",
              .answer = text(run.flow.value) +
                        "; S = " + set_text(names, run.flow.source_side)}},
        .working = working};
}

} // namespace

std::vector<Topic> flow_questions() {
    return {topic_of(tasks::flow_and_cut(), flow_question),
            {"dinic", "Run Dinic's algorithm", "13-flow", dinic_question}};
}

} // namespace firenet::problems::exam
