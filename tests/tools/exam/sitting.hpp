// Reads a question as a student does, from its picture and tables, and a key as
// a marker does. The checkers use nothing of the library's algorithms.
#pragma once

#include "tools/exam/exam.hpp"

#include <algorithm>
#include <doctest/doctest.h>
#include <map>
#include <numeric>
#include <set>

namespace firenet::sitting {

using exam::Question;
using problems::exam::Grid, problems::exam::Row;
using Words = std::vector<std::string>;
using WordSet = std::set<std::string>;
using Ints = std::vector<int>;

/// A topic's questions for many seeds.
inline const std::vector<Question>& sittings(const std::string& name) {
    constexpr int seeds = 30;
    static std::map<std::string, std::vector<Question>> made;
    std::vector<Question>& questions = made[name];
    const exam::Topic topic = exam::choose_topics({name}).at(0);
    while (questions.size() < seeds)
        questions.push_back(topic.set(questions.size()));
    return questions;
}

inline int count_of(const auto& items) {
    return static_cast<int>(items.size());
}
inline bool is_within(int number, int least, int most) {
    return least <= number && number <= most;
}
inline WordSet as_set(const Words& words) {
    return {words.begin(), words.end()};
}

inline Words split(const std::string& text, const std::string& between) {
    Words pieces;
    for (std::size_t from = 0; from <= text.size();) {
        const std::size_t end = std::min(text.find(between, from), text.size());
        pieces.push_back(text.substr(from, end - from));
        from = end + between.size();
    }
    return pieces;
}

/// The runs of letters and digits. `none` has none.
inline Words tokens(const std::string& text) {
    Words all{""};
    for (const unsigned char letter : text)
        if (letter < 128 && std::isalnum(letter) != 0)
            all.back() += static_cast<char>(letter);
        else
            all.emplace_back();
    std::erase(all, "");
    std::erase(all, "none");
    return all;
}

inline Ints numbers(const std::string& text) {
    Ints all;
    for (std::size_t at = text.find_first_of("0123456789");
         at != std::string::npos; at = text.find_first_of("0123456789", at)) {
        const bool negative = text.substr(0, at).ends_with("−");
        std::size_t length = 0;
        all.push_back(std::stoi(text.substr(at), &length) *
                      (negative ? -1 : 1));
        at += length;
    }
    return all;
}

/// The numbers of a row, after its title.
inline Ints numbers(const Row& row) {
    Ints all;
    for (std::size_t at = 1; at < row.size(); ++at)
        all.push_back(numbers(row[at]).at(0));
    return all;
}

inline const std::string& answer(const Question& question, char part) {
    return question.parts.at(part - 'a').answer;
}
inline const std::vector<Row>& table(const Question& question, char part) {
    return question.parts.at(part - 'a').table.rows;
}
/// An answer's first sentence.
inline std::string opening(const Question& question, char part) {
    return split(answer(question, part), ". ")[0];
}

/// A board in a picture. A cell is its place in reading order.
struct SeenBoard {
    int width = 0;
    std::string tiles; ///< Of `.`, `X` and `o`.
    Words labels;
    Ints open;
    Ints pieces;

    explicit SeenBoard(const Panel& panel) {
        const Shape& first = panel.shapes.at(0);
        for (const Shape& shape : panel.shapes) {
            const int cell =
                (shape.centre.y - first.centre.y) / first.size.y * width +
                (shape.centre.x - first.centre.x) / first.size.x;
            if (shape.look == Look::cell || shape.look == Look::dark ||
                shape.look == Look::wall) {
                width += shape.centre.y == first.centre.y ? 1 : 0;
                tiles += shape.look == Look::wall ? 'X' : '.';
                labels.push_back(shape.label);
            }
            if (shape.look == Look::pit) tiles.at(cell) = 'o';
            if (shape.look != Look::piece) continue;
            pieces.push_back(cell);
            labels.at(cell) = shape.label;
        }
        for (int cell = 0; cell < count_of(tiles); ++cell)
            if (tiles[cell] == '.') open.push_back(cell);
    }

    /// The first cell of a cell's segment of each kind.
    int row_start(int cell) const {
        while (cell % width > 0 && tiles[cell - 1] != 'X')
            --cell;
        return cell;
    }
    int column_start(int cell) const {
        while (cell >= width && tiles[cell - width] != 'X')
            cell -= width;
        return cell;
    }
    bool sees(int one, int other) const {
        return row_start(one) == row_start(other) ||
               column_start(one) == column_start(other);
    }
    bool is_free(int cell, const Ints& placed) const {
        return tiles[cell] == '.' &&
               std::none_of(placed.begin(), placed.end(),
                            [&](int other) { return sees(cell, other); });
    }

    /// Such as `R1` and `C2`.
    Words segments(int cell) const {
        const auto down = [&](int at) { return std::pair{at % width, at}; };
        int row = 0;
        int column = 0;
        for (int at = 0; at < count_of(tiles); ++at) {
            if (tiles[at] == 'X') continue;
            row += at == row_start(at) && at <= cell ? 1 : 0;
            column += at == column_start(at) && down(at) <= down(cell) ? 1 : 0;
        }
        return {"R" + std::to_string(row), "C" + std::to_string(column)};
    }

    /// The cells that a text names as (row, column).
    Ints cells(const std::string& text) const {
        const Ints both = numbers(text);
        Ints all;
        for (std::size_t at = 0; at < both.size(); at += 2)
            all.push_back((both[at] - 1) * width + both.at(at + 1) - 1);
        return all;
    }

    std::string letters(const Ints& placed) const {
        std::string all;
        for (const int cell : placed)
            all += labels[cell];
        return all.empty() ? "∅" : all;
    }

    /// Every legal placement of the first `end` cells. Placing comes first.
    std::vector<Ints> placements(int end) const {
        std::vector<Ints> all{{}};
        for (int cell = 0; cell < end; ++cell) {
            std::vector<Ints> next;
            for (const Ints& placed : all) {
                if (is_free(cell, placed)) {
                    next.push_back(placed);
                    next.back().push_back(cell);
                }
                next.push_back(placed);
            }
            all = next;
        }
        return all;
    }
};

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
