// A bipartite graph, as a student reads it from a question.
#pragma once

#include "seen_board.hpp"

namespace firenet::sitting {

/// A bipartite graph and a matching, by the names of the vertices.
struct SeenGraph {
    Words lefts;
    std::map<std::string, Words> next; ///< For both sides.
    std::map<std::string, std::string> mate;

    SeenGraph() = default;
    /// From a table of neighbours, and perhaps of partners.
    explicit SeenGraph(const Grid& grid) {
        for (std::size_t at = 1; at < grid.head.size(); ++at) {
            lefts.push_back(grid.head[at]);
            next[grid.head[at]] = {};
            for (const std::string& right : tokens(grid.rows[0][at]))
                join(grid.head[at], right);
            if (grid.rows.size() > 1 && grid.rows[1][at] != "none")
                pair(grid.head[at], grid.rows[1][at]);
        }
    }
    explicit SeenGraph(const SeenBoard& board) {
        for (const int cell : board.open) {
            const Words ends = board.segments(cell);
            if (!next.contains(ends[0])) lefts.push_back(ends[0]);
            join(ends[0], ends[1]);
        }
        for (const int cell : board.pieces)
            pair(board.segments(cell)[0], board.segments(cell)[1]);
    }

    void join(const std::string& left, const std::string& right) {
        next[left].push_back(right);
        next[right].push_back(left);
    }
    bool joins(const std::string& one, const std::string& other) const {
        return as_set(next.at(one)).contains(other);
    }
    void pair(const std::string& one, const std::string& other) {
        for (const std::string& end : {one, other})
            if (mate.contains(end)) mate.erase(std::string(mate[end]));
        mate[one] = other;
        mate[other] = one;
    }

    /// Whether the text's edges are a matching. It becomes this graph's.
    bool take_matching(const std::string& text) {
        const Words ends = tokens(text);
        mate.clear();
        for (std::size_t at = 0; at < ends.size(); at += 2) {
            if (!joins(ends[at], ends.at(at + 1))) return false;
            pair(ends[at], ends[at + 1]);
        }
        return mate.size() == ends.size();
    }
    bool has_matching(const std::string& text) const {
        SeenGraph other = *this;
        return other.take_matching(text) && other.mate == mate;
    }

    /// Augments, if the path is augmenting.
    bool flip(const Words& path) {
        if (path.size() % 2 == 1 || as_set(path).size() != path.size() ||
            mate.contains(path.at(0)) || mate.contains(path.back()))
            return false;
        for (std::size_t at = 1; at < path.size(); ++at)
            if (!joins(path[at - 1], path[at]) ||
                (at % 2 == 0 && mate.at(path[at]) != path[at - 1]))
                return false;
        for (std::size_t at = 0; at < path.size(); at += 2)
            pair(path[at], path[at + 1]);
        return true;
    }

    Words unmatched() const {
        Words all = lefts;
        std::erase_if(all,
                      [&](const auto& left) { return mate.contains(left); });
        return all;
    }

    /// What alternating paths reach from some vertices of one side.
    WordSet reached(Words queue) const {
        WordSet met = as_set(queue);
        for (std::size_t at = 0; at < queue.size(); ++at)
            for (const std::string& other : next.at(queue[at]))
                if (met.insert(other).second && mate.contains(other) &&
                    met.insert(mate.at(other)).second)
                    queue.push_back(mate.at(other));
        return met;
    }

    /// The size of a maximum matching, by trying all.
    int most(std::size_t from = 0, const WordSet& taken = {}) const {
        if (from == lefts.size()) return 0;
        int best = 0;
        for (const std::string& right : next.at(lefts[from])) {
            WordSet more = taken;
            if (more.insert(right).second)
                best = std::max(best, 1 + most(from + 1, more));
        }
        return best > 0 ? best : most(from + 1, taken);
    }

    bool is_cover(const WordSet& cover) const {
        for (const auto& [vertex, others] : next)
            for (const std::string& other : others)
                if (!cover.contains(vertex) && !cover.contains(other))
                    return false;
        return true;
    }

    /// Kuhn's search. Returns its path, or none, and adds to `marked`.
    Words search(const std::string& left, Words& marked) const {
        for (const std::string& right : next.at(left)) {
            if (as_set(marked).contains(right)) continue;
            marked.push_back(right);
            Words path =
                mate.contains(right) ? search(mate.at(right), marked) : Words{};
            if (mate.contains(right) && path.empty()) continue;
            path.insert(path.begin(), {left, right});
            return path;
        }
        return {};
    }

    /// The levels of Hopcroft-Karp, as far as the last.
    std::vector<WordSet> levels() const {
        std::vector<WordSet> all{as_set(unmatched())};
        for (WordSet met = all[0]; !all.back().empty();) {
            WordSet deeper;
            for (const std::string& left : all.back())
                for (const std::string& right : next.at(left)) {
                    if (!mate.contains(right)) return all;
                    if (met.insert(mate.at(right)).second)
                        deeper.insert(mate.at(right));
                }
            all.push_back(deeper);
        }
        return {};
    }
};

} // namespace firenet::sitting
