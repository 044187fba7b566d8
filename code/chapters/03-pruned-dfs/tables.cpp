/// \file
/// The pruned search's nodes: by rule, by size, and on boards that defeat it.
#include "chapters/book_facts.hpp"

namespace firenet::facts {
namespace {

const Experiment rule_by_rule("rule-by-rule", [] {
    const std::vector<std::pair<std::string, Rules>> choices{
        {"none", {false, false, false, false}},
        {"lookup", {true, false, false, false}},
        {"segment", {false, true, false, false}},
        {"bound", {false, false, true, false}},
        {"forced", {false, false, false, true}},
        {"segment, bound", {false, true, true, false}},
        {"all four", {}}};
    Rows rows{{"rules", square(5), square(6), square(7)}};
    for (const auto& [label, rules] : choices) {
        rows.push_back({label});
        for (int side = 5; side <= 7; ++side)
            rows.back().push_back(
                grouped(median_steps(side, {Method::pruned_dfs, rules})));
    }
    return rows;
});

const Experiment pruned_growth("pruned-growth", [] {
    Rows rows{{"size", "nodes, median", "nodes, worst board"}};
    for (const int side : {7, 10, 14, 20}) {
        const auto steps = sorted_steps(side, {Method::pruned_dfs});
        rows.push_back({square(side), grouped(steps[steps.size() / 2]),
                        grouped(steps.back())});
    }
    return rows;
});

const Experiment pruned_explosion("pruned-explosion", [] {
    return stacked_rooms(Method::pruned_dfs, 4);
});

} // namespace
} // namespace firenet::facts
