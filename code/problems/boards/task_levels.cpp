/// \file
/// Chapter 7's task: the levels of one phase.
#include "firenet/graph/hopcroft_karp.hpp"
#include "problems/boards/task_board.hpp"
#include "problems/boards/tasks.hpp"

#include <algorithm>

namespace firenet::problems::tasks {
namespace {

constexpr int no_level = -1;

struct Levelled {
    TaskBoard on;
    int last; ///< The last level.
    /// By row segment. Those past the last level have theirs too, since the
    /// reader may go on.
    std::vector<int> level;

    /// The row segments of a level.
    Vertices at(int wanted) const {
        Vertices all;
        for (int row = 0; row < std::ssize(level); ++row)
            if (level[row] == wanted) all.push_back(row);
        return all;
    }

    /// A row segment of this level that could ask `owner` to move.
    std::optional<int> asker(int owner, int from) const {
        for (const int row : at(from))
            if (const auto owned = on.partner(owner);
                owned && row != owner && on.adjacent(row, *owned))
                return row;
        return std::nullopt;
    }
};

std::vector<int> all_levels(const TwoSides& sides) {
    const Reach reach = find_reach(sides.graph, sides.matching);
    std::vector<int> level(sides.graph.left_count(), no_level);
    for (const Left start : sides.graph.lefts()) {
        if (!reach.left[start]) continue;
        int slides = 0;
        for (auto right = sides.matching.partner(start); right; ++slides)
            right = sides.matching.partner(*reach.came_from[*right]);
        level[number(start)] = slides;
    }
    return level;
}

/// Five or six row segments need a level, and two of them are unmatched. The
/// last level is 2 or 3, and a search could go past it. Some vertex is asked
/// for again from its own level or a deeper one, and must keep the level that
/// it has.
std::optional<Levelled> draw_for_levels(Random& random) {
    const auto drawn = draw_board(random, 8);
    if (!drawn || drawn->matching.size() != 6) return std::nullopt;
    NoObserver nobody;
    HopcroftKarp<NoObserver> search{drawn->graph, nobody, drawn->matching};
    if (!search.build_layers() || search.last_layer < 2 ||
        search.last_layer > 3)
        return std::nullopt;
    Levelled input{*drawn, search.last_layer, all_levels(*drawn)};
    int needed = 0;
    bool met_again = false;
    for (int level = 0; level <= input.last; ++level)
        for (const int row : input.at(level)) {
            ++needed;
            for (int from = level; from <= input.last; ++from)
                met_again = met_again || input.asker(row, from);
        }
    if (needed < 5 || needed > 6 || !met_again ||
        input.at(input.last + 1).empty())
        return std::nullopt;
    return input;
}

class Levelling final : public Practice {
public:
    explicit Levelling(Levelled input)
        : Practice(input.on.names(), "Which row segments are in level 0?",
                   {{"claim", "It is the last level"}}),
          input_(std::move(input)) {}

    Hint hint() const override {
        for (int level = 0; level <= input_.last; ++level)
            if (const auto row = missing_from(level))
                return in_level(level, hint_to_place(*row, level));
        Vertices ends;
        for (const int row : input_.at(input_.last))
            for (const int right : on().neighbours(row))
                if (!on().partner(right)) ends = {row, right};
        return in_level(
            input_.last,
            {remark(name(ends[0]) + " has the unmatched " + "neighbour " +
                        name(ends[1]) + ", and no earlier level has one. So " +
                        text(input_.last) + " is the last level.",
                    ends),
             {"claim"}});
    }

private:
    static std::string text(int level) {
        return "level " + std::to_string(level);
    }
    const TaskBoard& on() const { return input_.on; }

    Hint in_level(int level, Hint hint) const {
        if (level != chosen_) hint.move = {"level", level};
        return hint;
    }

    Hint hint_to_place(int row, int level) const {
        if (level == 0)
            return pick_hint(row, name(row) +
                                      " is unmatched, so a path can "
                                      "begin there. Put it in level 0.");
        const int from = *input_.asker(row, level - 1);
        const int owned = *on().partner(row);
        return pick_hint(
            row,
            name(from) + ", in " + text(level - 1) + ", has the neighbour " +
                name(owned) + ". Its owner " + name(row) +
                " has no level yet, so put it in " + text(level) + ".",
            {from, owned});
    }

    std::optional<int> missing_from(int level) const {
        for (const int row : input_.at(level))
            if (!placed_.contains(row)) return row;
        return std::nullopt;
    }

    Refusal pick(int vertex) override {
        if (!on().is_left(vertex))
            return remark(name(vertex) +
                              " is a column segment. Only row segments have "
                              "levels: a search goes through it to its owner.",
                          {vertex});
        if (input_.level[vertex] != chosen_) return misplaced(vertex);
        return say(toggle(placed_, vertex)
                       ? name(vertex) + " is in " + text(chosen_) +
                             ". Is that level complete?"
                       : name(vertex) + " is out of " + text(chosen_) +
                             " again.");
    }

    Remark misplaced(int row) const {
        const auto owned = on().partner(row);
        if (!owned)
            return remark(name(row) + " is unmatched, so it needs no slide. "
                                      "A level counts slides.",
                          {row});
        if (chosen_ == 0)
            return remark(name(row) + " is matched with " + name(*owned) +
                              ". Level 0 is the unmatched row segments.",
                          {row, *owned});
        const std::string owns = name(row) + " owns " + name(*owned);
        const int level = input_.level[row];
        if (level == no_level || level > chosen_)
            return remark(owns + ", which is not a neighbour of " +
                              text(chosen_ - 1) + ". So it is not in " +
                              text(chosen_) + ".",
                          {row, *owned});
        const int from = *input_.asker(row, level - 1);
        return remark(owns + ", and a shorter route comes there from " +
                          name(from) +
                          ". A level counts the fewest slides, so " +
                          name(row) + " comes before " + text(chosen_) + ".",
                      {row, *owned, from});
    }

    Refusal press(const Move& move) override {
        if (move.id == "claim") return claim();
        if (move.id == "level") {
            if (auto refused =
                    outside(move, "A level", 0, on().graph.left_count() - 1))
                return refused;
            chosen_ = static_cast<int>(move.number);
            return say("Which row segments are in " + text(chosen_) + "?");
        }
        const auto edge = on().edge_at(move.id);
        return edge ? pick(number(edge->left)) : unknown();
    }

    Refusal claim() {
        if (missing_from(0))
            return Remark{"Level 0 is not complete. It has every unmatched row "
                          "segment."};
        for (int level = 1; level <= std::min(chosen_, input_.last); ++level)
            if (missing_from(level))
                return remark("A vertex is missing from " + text(level) +
                                  ". Look at every neighbour of " +
                                  text(level - 1) + ", and at its owner.",
                              input_.at(level - 1));
        if (chosen_ < input_.last)
            return remark("No vertex of " + text(chosen_) +
                              " has an unmatched neighbour, so it is not the "
                              "last level.",
                          input_.at(chosen_));
        if (chosen_ > input_.last)
            return Remark{"The last level is the first that has an unmatched "
                          "neighbour. One before " +
                          text(chosen_) + " has one."};
        return finish("Done: " + text(chosen_) +
                      " is the first with an unmatched neighbour. So the "
                      "shortest augmenting paths have " +
                      std::to_string(chosen_) + " slides, and " +
                      std::to_string(2 * chosen_ + 1) + " edges.");
    }

    std::optional<NumberField> field() const override {
        return NumberField{"level", "Level", chosen_};
    }

    Diagram picture() const override {
        const auto state = on().state(placed_);
        Panel graph = on().panel(state, "in");
        shift(graph, {42, 0});
        for (const int row : placed_) {
            graph.shapes[row].handle.spoken += " " + text(input_.level[row]);
            graph.write({20, graph.shapes[row].centre.y},
                        text(input_.level[row]));
        }
        return {{on().on_board(state), graph},
                "",
                "with a level: " + std::to_string(placed_.size())};
    }

    Levelled input_;
    int chosen_ = 0;
    Selection placed_;
};

} // namespace

TaskBoard levels_input(std::uint64_t seed) {
    return draw_until(seed, draw_for_levels).on;
}

Task levels() {
    return {"levels",
            "Put the vertices into levels",
            "07-hopcroft-karp",
            "Each blockhouse is a thick edge of the matching, and a phase of "
            "Hopcroft-Karp begins. Put the row segments into levels, as far as "
            "the last level. Which level is that?",
            "Set the level. Then pick each of its row segments, in the graph "
            "or by a cell on the board.",
            begin_with<Levelling>(draw_for_levels)};
}

} // namespace firenet::problems::tasks
