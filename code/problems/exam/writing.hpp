/// \file
/// What all questions are written with.
#pragma once

#include "firenet/graph/graph.hpp"
#include "problems/exam/question.hpp"
#include "problems/min_cost_flow/cost_pictures.hpp"
#include "problems/tasks/practice.hpp"

namespace firenet::problems::exam {

using tasks::draw_until, tasks::in_words, tasks::is_among, tasks::joined,
    tasks::Names, tasks::Vertices;

inline std::string text(Amount number) {
    return min_cost_flow::in_print(number);
}

/// A vertex that the paper counts from 1.
inline std::string from_one(int vertex) {
    return text(vertex + 1);
}

inline bool within(Amount number, Amount least, Amount most) {
    return least <= number && number <= most;
}

/// What `call` makes of each item.
template <class Items, class Call>
Names each(const Items& items, const Call& call) {
    Names all;
    for (const auto& item : items)
        all.push_back(call(item));
    return all;
}

/// The same with commas between them, or `none`.
template <class Items, class Call>
std::string listed(const Items& items, const Call& call) {
    const Names all = each(items, call);
    return all.empty() ? "none" : joined(all, ", ");
}

/// A row that begins with a title.
inline Row titled(const std::string& title, Row entries) {
    entries.insert(entries.begin(), title);
    return entries;
}

/// The numbers from 0 to `count` - 1.
inline Vertices up_to(std::size_t count) {
    Vertices all(count);
    std::iota(all.begin(), all.end(), 0);
    return all;
}

/// Adds a line to a caption.
inline void add_line(std::string& caption, const std::string& line) {
    caption += (caption.empty() ? "" : "\n") + line;
}

inline Panel with_title(Panel panel, const std::string& title) {
    panel.title = title;
    return panel;
}

/// The adjacency lists of vertices that count from 1. `title` says what a list
/// holds.
inline Grid lists_table(const Graph& graph, const std::string& title) {
    const auto list = [](const Vertices& all) { return listed(all, from_one); };
    return {titled("vertex", each(up_to(graph.size()), from_one)),
            {titled(title, each(graph, list))}};
}

} // namespace firenet::problems::exam
