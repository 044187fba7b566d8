#include "tools/facts/facts.hpp"

#include "firenet/board/generators.hpp"
#include "firenet/text/write.hpp"
#include "cli/mistakes.hpp"

#include <algorithm>

namespace firenet::book {
namespace {

constexpr int boards_4x4 = 1 << 16;
constexpr int seeds = 11;

/// On how many of the 4x4 boards a mistake changes the count.
std::string wrong_on_4x4(const cli::Mistake& mistake) {
    static const std::vector<std::int64_t> right = [] {
        std::vector<std::int64_t> counts;
        for (int walls = 0; walls < boards_4x4; ++walls)
            counts.push_back(
                std::ssize(solve(numbered_board(4, 4, walls)).placement));
        return counts;
    }();
    int wrong = 0;
    for (int walls = 0; walls < boards_4x4; ++walls)
        if (mistake.count(numbered_board(4, 4, walls)) != right[walls]) ++wrong;
    return grouped(wrong);
}

std::vector<std::int64_t> sorted_steps(int side, Settings settings) {
    settings.max_steps = 0;
    std::vector<std::int64_t> steps;
    for (int seed = 1; seed <= seeds; ++seed)
        steps.push_back(
            solve(random_board(side, side, {0.2}, seed), settings).steps);
    std::sort(steps.begin(), steps.end());
    return steps;
}

Rows stacked_rooms(Method method, int most_copies) {
    Rows rows{{"copies", "open cells", "nodes"}};
    std::string sketch = "...X../...X../XXXX..";
    const std::string another = "/XXXXXX/" + sketch;
    for (int copies = 1; copies <= most_copies; ++copies, sketch += another) {
        const Board board = from_sketch(sketch)->board;
        rows.push_back({grouped(copies), grouped(std::ssize(open_cells(board))),
                        grouped(solve(board, {method, {}, 0}).steps)});
    }
    return rows;
}

} // namespace

std::int64_t median_steps(int side, const Settings& settings) {
    return sorted_steps(side, settings)[seeds / 2];
}

Rows greedy_census() {
    Rows rows{{"rule",
               "wrong on how many of the " + grouped(boards_4x4) + " boards"}};
    for (const auto& [label, name] : {std::pair{"first fit", "first-fit"},
                                      {"least attacking", "least-attacking"},
                                      {"rescored", "least-attacking-rescored"}})
        rows.push_back({label, wrong_on_4x4(cli::mistake(name))});
    return rows;
}

Rows misconceptions() {
    Rows rows{{"the idea is to", "board", "gives", "right", "wrong on 4×4"}};
    for (const cli::Mistake& mistake : cli::mistakes()) {
        const Board board = from_sketch(mistake.trap)->board;
        rows.push_back({"[" + std::string(mistake.description) + "](../" +
                            std::string(mistake.section) + ")",
                        "`" + to_sketch(board) + "`",
                        grouped(mistake.count(board)),
                        grouped(std::ssize(solve(board).placement)),
                        mistake.trap.find('o') == std::string_view::npos
                            ? wrong_on_4x4(mistake)
                            : "no pits"});
    }
    return rows;
}

Rows naive_growth() {
    Rows rows{{"size", "nodes, no walls", "nodes, 20% walls"}};
    const Settings naive{.method = Method::naive_dfs, .max_steps = 0};
    for (int side = 2; side <= 7; ++side)
        rows.push_back({square(side),
                        grouped(solve(Board(side, side), naive).steps),
                        grouped(median_steps(side, naive))});
    return rows;
}

Rows rule_by_rule() {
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
}

Rows pruned_growth() {
    Rows rows{{"size", "nodes, median", "nodes, worst board"}};
    for (const int side : {7, 10, 14, 20}) {
        const auto steps = sorted_steps(side, {Method::pruned_dfs});
        rows.push_back(
            {square(side), grouped(steps[seeds / 2]), grouped(steps.back())});
    }
    return rows;
}

Rows pruned_explosion() {
    return stacked_rooms(Method::pruned_dfs, 4);
}

Rows graph_explosion() {
    return stacked_rooms(Method::graph_search, 6);
}

} // namespace firenet::book
