/// \file
/// The naive search's nodes, by size.
#include "chapters/book_facts.hpp"

namespace firenet::facts {
namespace {

const Experiment naive_growth("naive-growth", [] {
    Rows rows{{"size", "nodes, no walls", "nodes, 20% walls"}};
    const Settings naive{.method = Method::naive_dfs, .max_steps = 0};
    for (int side = 2; side <= 7; ++side)
        rows.push_back({square(side),
                        grouped(solve(Board(side, side), naive).steps),
                        grouped(median_steps(side, naive))});
    return rows;
});

} // namespace
} // namespace firenet::facts
