/// \file
/// Chapter 5's task: augment until no path is left.
#include "firenet/graph/hall.hpp"
#include "firenet/graph/hopcroft_karp.hpp"
#include "problems/boards/task_board.hpp"
#include "problems/boards/tasks.hpp"
#include "problems/tasks/path.hpp"

namespace firenet::problems::tasks {
namespace {

void augment_along(TwoSides& sides, const Vertices& path) {
    for (std::size_t at = 0; at < path.size(); at += 2) {
        const Edge edge = sides.edge(path[at], path[at + 1]);
        sides.matching.pair(edge.left, edge.right);
    }
}

/// The augmenting paths of three edges.
std::vector<Vertices> single_slides(const TwoSides& sides) {
    std::vector<Vertices> paths;
    for (const int start : sides.unmatched_lefts())
        for (const int right : sides.neighbours(start))
            if (const auto owner = sides.partner(right))
                for (const int end : sides.neighbours(*owner))
                    if (!sides.partner(end))
                        paths.push_back({start, right, *owner, end});
    return paths;
}

bool has_dead_end(const TwoSides& sides) {
    for (const int start : sides.unmatched_lefts())
        for (const int right : sides.neighbours(start))
            if (!sides.leads_to_unmatched(right)) return true;
    return false;
}

/// It takes two paths, and one of them has five edges or more, whichever the
/// reader chooses. Then each side still has an unmatched vertex, so that the
/// last claim needs a search too.
std::optional<TaskBoard> draw_for_augment(Random& random) {
    auto drawn = draw_board(random, 8);
    if (!drawn || drawn->matching.size() != 5 ||
        hopcroft_karp(drawn->graph).size() != 7)
        return std::nullopt;
    for (const Vertices& path : single_slides(*drawn)) {
        TwoSides after = *drawn;
        augment_along(after, path);
        if (!single_slides(after).empty()) return std::nullopt;
    }
    return has_dead_end(*drawn) ? drawn : std::nullopt;
}

class Augmenting final : public PathPractice {
public:
    explicit Augmenting(TaskBoard input)
        : PathPractice(input.names(),
                       "No cell is free. Begin a path at an unmatched vertex.",
                       {{"flip", "Flip"}, {"claim", "No path is left"}}),
          on_(std::move(input)) {}

    Hint hint() const override {
        if (is_maximum()) {
            const Vertices met = trap();
            return {remark("A search from the unmatched " +
                               in_words(names(on_.unmatched_lefts())) +
                               " meets only " + in_words(names(met)) +
                               ". That is a trap, so no augmenting path is "
                               "left.",
                           met),
                    {"claim"}};
        }
        if (complete(path_))
            return {remark(text() + " is an augmenting path. Flip it: its "
                                    "matched edges go out, and its other "
                                    "edges go in.",
                           path_),
                    {"flip"}};
        const Vertices whole = completion(path_);
        if (whole.empty()) return back_up(path_, "to an unmatched vertex");
        return hint_towards(whole[path_.size()]);
    }

private:
    Hint hint_towards(int next) const {
        if (path_.empty())
            return pick_hint(next, "An augmenting path has two unmatched ends. "
                                   "Begin at the unmatched " +
                                       name(next) + ".");
        const int end = path_.back();
        const auto mate = on_.partner(next);
        return pick_hint(
            next,
            mate == end ? name(end) + " is matched, so follow its matched " +
                              "edge to " + name(next) +
                              ", which must find another partner."
            : mate ? name(end) + " needs an edge outside the matching. Go to " +
                         name(next) + ", because its partner " + name(*mate) +
                         " can be moved."
                   : name(end) + " has an unmatched neighbour, " + name(next) +
                         ". Go there, and the path is complete.",
            {end});
    }

    bool complete(const Vertices& path) const override {
        return path.size() > 1 && !on_.partner(path.back());
    }

    Refusal fault(const Vertices& path, int next) const override {
        if (path.empty()) {
            if (!on_.partner(next)) return std::nullopt;
            return remark(name(next) + " is matched. An augmenting path "
                                       "begins at an unmatched vertex.",
                          {next, *on_.partner(next)});
        }
        const int end = path.back();
        if (complete(path))
            return remark(name(end) + " is unmatched, so the path ends there. "
                                      "It is ready to flip.",
                          {end});
        if (!on_.adjacent(end, next)) return not_joined(end, next, "edge");
        if (path.size() % 2 == 1 || on_.partner(end) == next)
            return std::nullopt;
        return Remark{"The path must alternate. It came to " + name(end) +
                          " by an edge outside the matching, and " +
                          on_.name(on_.edge(end, next)) + " is outside it too.",
                      on_.handles(on_.edge(end, next))};
    }

    Refusal pick(int vertex) override {
        if (auto refused = step(path_, vertex)) return refused;
        return describe();
    }

    /// A cell is an edge. The matched edges may be left out, since there is no
    /// choice in them.
    Refusal pick_cell(Edge edge) {
        const Vertices ends = on_.ends(edge);
        const auto other_end = [&](int end) { return ends[0] + ends[1] - end; };
        const auto touches = [&](int at) {
            return at == ends[0] || at == ends[1];
        };
        Vertices path = path_;
        if (path.empty()) {
            const int start = on_.partner(ends[0]) ? ends[1] : ends[0];
            if (on_.partner(start))
                return Remark{"Both ends of " + on_.name(edge) +
                                  " are matched. An augmenting path begins "
                                  "at an unmatched vertex.",
                              on_.handles(edge)};
            path = {start};
        } else if (const auto mate = on_.partner(path.back());
                   path.size() % 2 == 0 && mate && !touches(path.back())) {
            path.push_back(*mate);
        }
        if (!touches(path.back()))
            return Remark{"The path ends at " + name(path_.back()) +
                              ", and cannot go on from there along " +
                              on_.name(edge) + ".",
                          {name(path_.back()), on_.cell_id(edge)}};
        const int next = other_end(path.back());
        if (follows(path, next, path.back()))
            path.resize(path.size() == 2 ? 0 : path.size() - 1);
        else if (auto refused = step(path, next))
            return refused;
        path_ = path;
        return describe();
    }

    Refusal describe() {
        if (path_.empty()) return say("Begin a path at an unmatched vertex.");
        const std::string& end = name(path_.back());
        return say(text() + ". " +
                   (complete(path_)
                        ? "Both ends are unmatched, so the path is augmenting."
                    : path_.size() % 2 == 0
                        ? end + " is matched. Go on along its matched edge."
                        : "Go on from " + end +
                              " along an edge outside the matching."));
    }

    Refusal press(const Move& move) override {
        if (move.id == "flip") return flip();
        if (move.id == "claim") return claim();
        const auto edge = on_.edge_at(move.id);
        return edge ? pick_cell(*edge) : unknown();
    }

    Refusal flip() {
        if (path_.size() < 2)
            return remark("There is no edge to flip yet. Build a path from one "
                          "unmatched vertex to another.",
                          path_);
        if (!complete(path_))
            return remark("The path ends at " + name(path_.back()) +
                              ", which is matched. An augmenting path ends at "
                              "an unmatched vertex.",
                          {path_.back()});
        const std::string flipped = text();
        augment_along(on_, path_);
        path_.clear();
        return say("You have augmented along " + flipped + ", and have " +
                   std::to_string(on_.matching.size()) +
                   " blockhouses. Is there another path?");
    }

    Refusal claim() {
        if (!is_maximum())
            return remark("An augmenting path is left. Search from each "
                          "unmatched row segment: right along any edge, and "
                          "back along a matched one.",
                          on_.unmatched_lefts());
        path_.clear();
        return finish("Done: the last search meets only the shaded trap. No "
                      "augmenting path is left, so " +
                      std::to_string(on_.matching.size()) +
                      " blockhouses are the most possible.");
    }

    Diagram picture() const override {
        const Vertices shaded = done() ? trap() : path_;
        auto state = on_.state({shaded.begin(), shaded.end()});
        for (std::size_t at = 1; at < path_.size(); at += 2)
            state.path.push_back(on_.edge(path_[at - 1], path_[at]));
        // Bars along a whole path would hide the board, so only its end has
        // one.
        auto cells = path_.empty() ? state : on_.state({path_.back()});
        cells.path = state.path;
        return {{on_.on_board(cells),
                 on_.panel(state, done() ? "in the trap" : "on the path")},
                "",
                "blockhouses: " + std::to_string(on_.matching.size())};
    }

    bool is_maximum() const {
        return find_augmenting_path(on_.graph, on_.matching).empty();
    }
    Vertices trap() const {
        const Crowd crowd = find_crowd(on_.graph, on_.matching);
        return on_.vertices_of(crowd.members, crowd.neighbours);
    }
    std::string text() const { return joined(names(path_), "–"); }

    TaskBoard on_;
    Vertices path_;
};

} // namespace

TaskBoard augment_input(std::uint64_t seed) {
    return draw_until(seed, draw_for_augment);
}

Task augment() {
    return {"augment",
            "Augment until no path is left",
            "05-augmenting-paths",
            "Each blockhouse is a thick edge of the matching. Find an "
            "augmenting path, and flip it. Repeat until no augmenting path is "
            "left.",
            "Pick the path's vertices in order, or its cells on the board. "
            "Pick the last one again to go back.",
            begin_with<Augmenting>(draw_for_augment)};
}

} // namespace firenet::problems::tasks
