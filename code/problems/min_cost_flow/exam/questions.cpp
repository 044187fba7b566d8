/// \file
/// Chapter 15's questions: finish a cheapest flow, and keep its potentials.
#include "firenet/graph/successive_paths.hpp"
#include "problems/exam/hints.hpp"
#include "problems/exam/listener.hpp"
#include "problems/flow/exam/paper_network.hpp"
#include "problems/flow/task_drawing.hpp"
#include "problems/min_cost_flow/task.hpp"
#include "problems/min_cost_flow/task_costs.hpp"
#include "problems/tasks/path.hpp"

namespace firenet::problems::exam {
namespace {

Grid costs_table(const tasks::CostedInput& input, const Names& names) {
    Grid grid = arcs_table(input.start.network, names);
    grid.rows.push_back(
        titled("cost", each(input.costs.network.arcs, [](const CostArc& arc) {
                   return text(arc.cost);
               })));
    return grid;
}

Question cheapest_question(std::uint64_t seed) {
    const tasks::CostedInput input =
        draw_until(seed, tasks::draw_costed_network);
    const tasks::TaskCosts& costs = input.costs;
    tasks::TaskNetwork on = input.start;
    const Names names = tasks::vertex_names(on.network);
    const Hinted hinted = follow_hints(tasks::cheapest_flow(), seed, {"send"});
    Grid data = costs_table(input, names);
    data.rows.push_back(titled("flow", each(on.along(), text)));
    Grid paths{.head = {"path", "cost of one unit", "amount"}, .room = 3};
    std::vector<Amount> paid{
        static_cast<Amount>(total_cost(costs.network, on.along()))};
    for (std::size_t stage = 0; stage + 1 < hinted.moves.size(); ++stage) {
        const Vertices route = picked(hinted.moves[stage], names);
        const Amount amount = costs.most_to_send(on, route);
        paths.rows.push_back({route_text(names, route),
                              flow::sum_text(costs.terms(route)),
                              text(amount)});
        paid.push_back(amount * costs.cost(route));
        on.send(route, amount);
    }
    return {
        .text = "An arc marked 2/3 at $4 carries 2, has the capacity 3, and "
                "costs 4 for each unit. In all, s must send " +
                text(costs.network.supplies[on.network.source]) +
                " units to t. It has sent " + text(input.start.value()) +
                " along the cheapest path, and the picture shows beside s how "
                "many are left.",
        .figure = hinted.start,
        .data = {data},
        .parts =
            {{.marks = 6,
              .asks =
                  "Send the rest by successive shortest paths. Each time, take "
                  "a cheapest path of the residual graph, and send as much as "
                  "it and the supply allow. You need no potentials.",
              .table = paths,
              .marking = "For each of the two paths, 1 each for the route, the "
                         "cost and the amount."},
             {.marks = 1,
              .asks = "What does the whole flow cost, including the units that "
                      "were sent already?",
              .answer = flow::sum_text(paid)},
             {.marks = 1,
              .asks = "What would you look for in the final residual graph, to "
                      "test whether some feasible flow is cheaper?",
              .answer = "A negative cycle. A cheaper flow exists exactly when "
                        "there is one.",
              .others = "It is also right to look for feasible potentials, "
                        "which exist exactly when no flow is cheaper."}},
        .working = hinted.working};
}

/// Four vertices, five arcs and three paths, each the only cheapest. One of
/// them uses a reverse arc.
std::optional<tasks::CostedInput> draw_for_potentials(Random& random) {
    const int down = random.below(2);
    Network shape{4, 0, 3, {}};
    const Amount supply = random.between(4, 7);
    tasks::TaskCosts costs{{{supply, 0, 0, -supply}, {}}};
    for (const auto& [from, to] :
         {Pair{0, 1}, Pair{0, 2}, Pair{2 - down, 1 + down}, Pair{1, 3},
          Pair{2, 3}}) {
        shape.arcs.push_back({from, to, random.between(1, 5)});
        costs.network.arcs.push_back(
            {from, to, 0, shape.arcs.back().capacity, random.between(1, 9)});
    }
    tasks::TaskNetwork now(shape);
    bool undoes = false;
    for (int paths = 0; paths < 3; ++paths) {
        const std::vector<Vertices> good = costs.good_routes(now);
        if (good.size() != 1) return std::nullopt;
        for (const Amount term : costs.terms(good[0]))
            undoes = undoes || term < 0;
        now.send(good[0], costs.most_to_send(now, good[0]));
    }
    if (costs.left(now) > 0 || !undoes) return std::nullopt;
    return tasks::CostedInput{tasks::TaskNetwork(shape), costs};
}

Question potentials_question(std::uint64_t seed) {
    const tasks::CostedInput input = draw_until(seed, draw_for_potentials);
    const SupplyNetwork& network = input.costs.network;
    const Vertices numbers = up_to(network.supplies.size());
    const Names names = each(numbers, text);
    const min_cost_flow::CostPictures pictures({network, numbers});
    Listener listener;
    lesson::SuccessivePaths<Listener> method{network, listener};
    Grid table{.head = {"search", "D", "potentials of 0, 1, 2, 3 afterwards",
                        "path", "amount"},
               .given = 1};
    std::vector<Diagram> working;
    std::vector<Amount> paid;
    Vertices route;
    listener.on<lesson::Shipping>([&](const lesson::Shipping& event) {
        const int end = event.place;
        if (event.kind == lesson::Shipping::arrived) {
            route = {end};
            for (const int arc : method.path_to(end))
                route.insert(route.begin(), method.graph.arcs[arc].from);
            const auto dash = [&](int from, int to, Stroke& stroke, Handle&) {
                if (tasks::follows(route, from, to)) stroke = Stroke::dashed;
            };
            const Amount far = method.distance[end];
            const auto capped = [&](Amount distance) {
                return text(std::min(distance, far));
            };
            working.push_back(
                {{pictures.residual_panel(
                     lesson::amounts_in(method.graph, network),
                     method.potential, dash)},
                 "With the potentials " + listed(method.potential, text) +
                     ", the residual graph has these reduced costs.\nThe "
                     "search settles vertex 3 at D = " +
                     text(far) +
                     ".\nSo the amounts min(d(v), D), which are added to the "
                     "potentials, are " +
                     listed(method.distance, capped) + "."});
        } else if (event.kind == lesson::Shipping::measured) {
            table.rows.push_back(
                {text(std::ssize(working)), text(method.distance[end]),
                 listed(method.potential, text), route_text(names, route),
                 text(event.amount)});
            paid.push_back(event.amount * input.costs.cost(route));
            add_line(working.back().caption,
                     "The potentials become " + listed(method.potential, text) +
                         ".\nSend " + text(event.amount) + " along " +
                         route_text(names, route) + ". A unit costs " +
                         flow::sum_text(input.costs.terms(route)) + ".");
        }
    });
    method.solve();
    const Panel figure = pictures.flow_panel({});
    return {
        .text = "Vertex 0 must send " + text(network.supplies[0]) +
                " units to vertex 3. An arc marked 3 at $4 has the capacity 3 "
                "and the cost 4. Run successive shortest paths, from the empty "
                "flow and with every potential 0. Each search uses reduced "
                "costs, and stops when it settles vertex 3, at the distance D. "
                "Then add min(d(v), D) to each potential p(v), and augment.",
        .figure = {figure},
        .data = {costs_table(input, names)},
        .parts = {{.marks = 8,
                   .asks = "Fill in a row for each search.",
                   .table = table,
                   .marking =
                       "In each row, 1 for the potentials, and 1 for the path "
                       "with its amount. In rows 2 and 3, 1 more for D."},
                  {.marks = 1,
                   .asks = "What does the whole flow cost?",
                   .answer = flow::sum_text(paid)}},
        .working = working};
}

} // namespace

std::vector<Topic> min_cost_flow_questions() {
    return {topic_of(tasks::cheapest_flow(), cheapest_question),
            {"reduced-costs", "Run successive shortest paths",
             "15-min-cost-flow", potentials_question}};
}

} // namespace firenet::problems::exam
