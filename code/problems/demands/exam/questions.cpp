/// \file
/// Chapter 14's question on lower bounds.
#include "firenet/graph/demand_model.hpp"
#include "problems/flow/exam/paper_network.hpp"

#include <algorithm>

namespace firenet::problems::exam {
namespace {

struct Demanding {
    SupplyNetwork given;
    Network network{};
    std::vector<Amount> excess{};
    Amount to_send = 0;
};

Demanding modelled(const SupplyNetwork& given) {
    NoObserver nobody;
    lesson::DemandModel<NoObserver> model{given, nobody};
    model.build();
    return {given, model.network, model.excess, model.to_send};
}

/// Four vertices and five arcs, of which two have lower bounds. Only those make
/// it infeasible, and no vertex is stuck by itself. The first is, with one
/// other.
std::optional<Demanding> draw_for_demands(Random& random) {
    const Amount supply = random.between(4, 8);
    const int down = random.below(2);
    SupplyNetwork given{{supply, 0, 0, -supply}, {}};
    for (const auto& [from, to] :
         {Pair{0, 1}, Pair{0, 2}, Pair{2 - down, 1 + down}, Pair{1, 3},
          Pair{2, 3}})
        given.arcs.push_back({from, to, 0, random.between(2, 7), 0});
    if (DinicRun(modelled(given).network).flow.value < supply)
        return std::nullopt;
    const Vertices order = random.order(5);
    for (const int at : {order[0], order[1]})
        given.arcs[at].lower = random.between(1, given.arcs[at].upper - 1);
    Demanding input = modelled(given);
    const Flow flow = DinicRun(input.network).flow;
    if (flow.value == input.to_send || !flow.source_side[0] ||
        std::count(flow.source_side.begin(), flow.source_side.end(), true) != 3)
        return std::nullopt;
    for (const int at : up_to(4)) {
        std::vector<bool> alone(4);
        alone[at] = true;
        if (is_stuck(given, alone)) return std::nullopt;
    }
    return input;
}

Question demands_question(std::uint64_t seed) {
    const Demanding input = draw_until(seed, draw_for_demands);
    const SupplyNetwork& given = input.given;
    const Vertices numbers{1, 2, 3, 4};
    const flow::ModelPictures model(input.network,
                                    flow::ModelPictures::names_of(numbers));
    const DinicRun run(input.network);
    std::vector<bool> stuck = run.flow.source_side;
    stuck.resize(numbers.size());
    Grid arcs{{"arc"}, {{"lower bound"}, {"upper bound"}}};
    Amount out = 0;
    Amount in = 0;
    for (const auto& [from, to, lower, upper, cost] : given.arcs) {
        arcs.head.push_back(route_text(model.names, {from, to}));
        arcs.rows[0].push_back(text(lower));
        arcs.rows[1].push_back(text(upper));
        if (stuck[from] && !stuck[to]) out += upper;
        if (stuck[to] && !stuck[from]) in += lower;
    }
    const Row vertices = titled("vertex", each(numbers, text));
    const std::string value = text(run.flow.value);
    const min_cost_flow::CostPictures pictures({given, numbers},
                                               min_cost_flow::Costs::ignored);
    return {
        .text = "Show that this network has no feasible flow. 1..3 means at "
                "least 1 and at most 3, and a single number is an upper bound. "
                "A negative supply is a demand.",
        .figure = {pictures.flow_panel({})},
        .data = {arcs,
                 {vertices, {titled("supply", each(given.supplies, text))}}},
        .parts =
            {{.marks = 2,
              .asks = "Send each arc's lower bound first. Give the excess of "
                      "each vertex.",
              .table = {vertices,
                        {titled("excess", each(input.excess, text))},
                        1},
              .marking = "Take off 1 for each wrong excess."},
             {.marks = 2,
              .asks =
                  "Build the new network, which has a source s, a sink t and "
                  "no lower bounds. List its arcs, each with its capacity.",
              .answer = arcs_text(input.network, model.names),
              .lines = 2,
              .marking = "1 for the five old arcs, and 1 for the arcs from s "
                         "and to t."},
             {.marks = 2,
              .asks =
                  "What is the value of its maximum flow? What must that value "
                  "be, for the first network to have a feasible flow?",
              .answer = "It is " + value + ", and would need to be " +
                        text(input.to_send) + ".",
              .marking = "1 for each."},
             {.marks = 2,
              .asks =
                  "Give a stuck set X of the first network, and the numbers "
                  "that show b(X)\u00a0>\u00a0u(out)\u00a0−\u00a0l(in).",
              .answer = "X = " + set_text(model.names, stuck) + ": " +
                        text(outflow_range(given, stuck).supply) + " > " +
                        text(out) + " − " + text(in),
              .lines = 2,
              .marking = "1 for X, and 1 for the numbers, which are b(X), "
                         "u(out) and l(in) in that order.",
              .others = "Any X is right if its supplies add up to more than "
                        "the upper bounds that leave it, minus the lower "
                        "bounds that enter it."}},
        .working = model_working(
            model, run,
            "An excess is the supply, plus the lower bounds in, minus the "
            "lower bounds out.\nEach old arc has its upper bound minus its "
            "lower bound as its capacity.\nA positive excess comes from s, and "
            "a negative one goes to t.",
            "Only " + value + " of " + text(input.to_send) +
                " units arrive, so those vertices, without s, are stuck.")};
}

} // namespace

std::vector<Topic> demands_questions() {
    return {{"lower-bounds", "Find a stuck set", "14-flow-models",
             demands_question}};
}

} // namespace firenet::problems::exam
