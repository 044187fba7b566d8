/// \file
/// The one table of the course's methods and what each can do. Programs get
/// the names outside `detail` from solve.hpp.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

namespace firenet {

/// The ways to place blockhouses, in the order that the book meets them.
enum class Method {
    first_fit,
    least_attacking,
    rescored,
    naive_dfs,
    pruned_dfs,
    graph_search,
    kuhn,
    hopcroft_karp,
    push_relabel, ///< The tuned solver's last stage, by itself.
    tuned,
};

/// A method as people know it.
struct MethodInfo {
    Method method;
    std::string_view name; ///< As `--algorithm` takes it.
    std::string_view title;
    int chapter; ///< Only to be shown.
    bool exact;  ///< Whether it always finds a best placement.
};

namespace detail {

/// What a method can do. Code asks for these, never for a chapter's number.
enum Ability : unsigned {
    exact = 1,       ///< Always finds a best placement.
    limited = 2,     ///< Has a limit of steps by default.
    polynomial = 4,  ///< Its work never explodes.
    has_tree = 8,    ///< Its search tree can be drawn.
    has_rules = 16,  ///< Reads Settings::rules.
    on_graph = 32,   ///< Runs on any bipartite graph, under an observer.
    has_threads = 64 ///< Is run by solve_tuned().
};

/// A row of the table.
struct MethodRow {
    Method method;
    std::string_view name;
    std::string_view title;
    std::string_view page; ///< Of the book, starting with its chapter.
    unsigned abilities;
};

/// Every method, in the order of Method.
inline constexpr auto method_table = std::to_array<MethodRow>({
    {Method::first_fit, "first-fit", "First fit", "01-rules",
     limited | polynomial},
    {Method::least_attacking, "least-attacking", "Least attacking", "01-rules",
     limited | polynomial},
    {Method::rescored, "rescored", "Least attacking, rescored", "01-rules",
     limited | polynomial},
    {Method::naive_dfs, "naive-dfs", "Naive DFS", "02-naive-dfs",
     exact | limited | has_tree},
    {Method::pruned_dfs, "pruned-dfs", "Pruned DFS", "03-pruned-dfs",
     exact | limited | has_tree | has_rules},
    {Method::graph_search, "graph-search", "Search on the graph",
     "04-segment-graph", exact | limited | on_graph},
    {Method::kuhn, "kuhn", "Kuhn's algorithm", "05-augmenting-paths",
     exact | limited | polynomial | on_graph},
    {Method::hopcroft_karp, "hopcroft-karp", "Hopcroft-Karp",
     "07-hopcroft-karp", exact | polynomial | on_graph},
    {Method::push_relabel, "push-relabel", "Push-relabel", "08-big-boards",
     exact | polynomial | has_threads},
    {Method::tuned, "tuned", "The tuned solver", "08-big-boards",
     exact | polynomial | has_threads},
});

/// A method's row.
constexpr const MethodRow& row_of(Method method) {
    return method_table[static_cast<std::size_t>(method)];
}

/// Whether a method has an ability.
constexpr bool can(Method method, Ability ability) {
    return (row_of(method).abilities & ability) != 0;
}

} // namespace detail

/// Every method, in the order of Method.
inline constexpr auto methods = [] {
    std::array<MethodInfo, detail::method_table.size()> all{};
    for (std::size_t at = 0; at < all.size(); ++at) {
        const detail::MethodRow& row = detail::method_table[at];
        const int chapter = 10 * (row.page[0] - '0') + (row.page[1] - '0');
        all[at] = {row.method, row.name, row.title, chapter,
                   detail::can(row.method, detail::exact)};
    }
    return all;
}();

/// A method's entry in the list.
constexpr const MethodInfo& info(Method method) {
    return methods[static_cast<std::size_t>(method)];
}

} // namespace firenet
