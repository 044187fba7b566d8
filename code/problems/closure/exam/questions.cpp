/// \file
/// Chapter 14's question on closures.
#include "firenet/graph/closure_model.hpp"
#include "problems/flow/exam/paper_network.hpp"

#include <algorithm>

namespace firenet::problems::exam {
namespace {

Network closure_network(const Projects& projects) {
    NoObserver nobody;
    lesson::ClosureModel<NoObserver> model{projects, nobody};
    model.build();
    return model.network;
}

/// Three projects earn, and need some of the three that cost. None pays for its
/// own needs, but the best closure has two of them, and a profit.
std::optional<Projects> draw_for_closure(Random& random) {
    Projects projects;
    for (const int at : up_to(6))
        projects.profits.push_back(at < 3 ? random.between(2, 9)
                                          : -random.between(2, 9));
    Vertices pairs = random.order(9);
    pairs.resize(5);
    std::sort(pairs.begin(), pairs.end());
    std::vector<Amount> alone(projects.profits.begin(),
                              projects.profits.begin() + 3);
    tasks::Selection needed;
    for (const int pair : pairs) {
        projects.needs.emplace_back(pair / 3, 3 + pair % 3);
        alone[pair / 3] += projects.profits[3 + pair % 3];
        needed.insert(pair % 3);
    }
    if (needed.size() < 3 || *std::max_element(alone.begin(), alone.end()) >= 0)
        return std::nullopt;
    const std::vector<bool> chosen = best_closure(projects).chosen;
    if (std::count(chosen.begin(), chosen.begin() + 3, true) != 2)
        return std::nullopt;
    return projects;
}

Question closure_question(std::uint64_t seed) {
    const Projects projects = draw_until(seed, draw_for_closure);
    const Network network = closure_network(projects);
    const DinicRun run(network);
    const Names numbers = each(up_to(projects.profits.size()), from_one);
    const flow::ModelPictures model(
        network, flow::ModelPictures::names_of({1, 2, 3, 4, 5, 6}));
    Graph needs(numbers.size());
    for (const auto& [project, needed] : projects.needs)
        needs[project].push_back(needed);
    Grid data = lists_table(needs, "needs");
    data.head[0] = "project";
    data.rows.push_back(
        titled("profit", each(projects.profits, min_cost_flow::with_sign)));
    std::vector<bool> chosen = run.flow.source_side;
    chosen.resize(numbers.size());
    Amount earnings = 0;
    for (const Amount profit : projects.profits)
        earnings += std::max<Amount>(profit, 0);
    const std::string value = text(run.flow.value);
    const std::string profit = flow::sum_text({earnings, -run.flow.value});
    return {
        .text = "Choose projects for the greatest total profit. A project may "
                "be chosen only with all that it needs. Use the book's network "
                "for a maximum-weight closure, in which the set S of a cut is "
                "s and the chosen projects.",
        .spares = {model.layout.panel()},
        .data = {data},
        .parts =
            {{.marks = 3,
              .asks = "Draw the network's arcs on the vertices above, each "
                      "with its capacity.",
              .answer = arcs_text(network, model.names),
              .lines = 0,
              .marking = "1 each for the arcs from s, the arcs to t, and the "
                         "arcs of the needs.",
              .others =
                  "Any number above " + text(earnings) + " may stand for ∞."},
             {.marks = 3,
              .asks = "Find a maximum flow. Give your augmenting paths with "
                      "their amounts, and the flow's value.",
              .answer = sent_text(model.names, run.paths()) +
                        ". The value is " + value + ".",
              .lines = 3,
              .marking = "2 for the paths, and 1 for the value.",
              .others = "Other paths are right if they keep to the capacities, "
                        "and their amounts add up to " +
                        value + "."},
             {.marks = 2,
              .asks = "Which projects does s reach in the residual graph? Give "
                      "their total profit, and show how it follows from the "
                      "flow's value.",
              .answer =
                  set_text(numbers, chosen) +
                  ". The profit is all the earnings minus the flow's value: " +
                  profit + ".",
              .lines = 2,
              .marking = "1 for the projects, which are the same for every "
                         "maximum flow. 1 for the profit."}},
        .working = model_working(
            model, run,
            "A project that earns has an arc from s, and one that costs has an "
            "arc to t.\nEach need is an arc of capacity ∞, to the project that "
            "is needed.",
            "They are a closure, and no closure earns more than " + profit +
                ".")};
}

} // namespace

std::vector<Topic> closure_questions() {
    return {{"closure", "Find a maximum-weight closure", "14-flow-models",
             closure_question}};
}

} // namespace firenet::problems::exam
