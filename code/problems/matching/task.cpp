#include "problems/matching/task.hpp"

#include "firenet/graph/hall.hpp"
#include "firenet/graph/kuhn.hpp"
#include "firenet/text/write.hpp"
#include "problems/tasks/two_sides.hpp"

#include <algorithm>

namespace firenet::problems::tasks {
namespace {

/// Seven vertices a side, of which each left one has two or three neighbours
/// and each right one has some. The smallest Hall violator has four members,
/// and two other left vertices or more share a neighbour with it.
std::optional<TwoSides> draw_for_hall(Random& random) {
    constexpr int count = 7;
    std::vector<Edge> edges;
    Selection rights;
    for (int left = 0; left < count; ++left) {
        std::vector<int> chosen = random.order(count);
        chosen.resize(2 + random.below(2));
        std::sort(chosen.begin(), chosen.end());
        for (const int right : chosen)
            edges.push_back({Left{left}, Right{right}});
        rights.insert(chosen.begin(), chosen.end());
    }
    const BipartiteGraph graph(count, count, edges);
    const Matching matching = kuhn(graph);
    if (matching.size() != count - 1 || std::ssize(rights) != count)
        return std::nullopt;
    // With one unmatched left vertex, every Hall violator contains the
    // search's.
    const Reach reach = find_reach(graph, matching);
    Selection decoys;
    for (const Edge edge : edges)
        if (!reach.left[edge.left] && reach.came_from[edge.right])
            decoys.insert(number(edge.left));
    if (find_crowd(graph, matching).members.size() != 4 || decoys.size() < 2)
        return std::nullopt;
    const auto called = [](char letter) {
        return [letter](auto id) {
            return letter + std::to_string(number(id) + 1);
        };
    };
    return TwoSides{graph, matching, {called('u'), called('v')}};
}

class Crowding final : public Practice {
public:
    explicit Crowding(TwoSides input)
        : Practice(input.names(),
                   "Which left vertices have too few neighbours between them?",
                   {{"claim", "S is a Hall violator"}}),
          on_(std::move(input)) {}

    Hint hint() const override {
        if (is_violator())
            return {remark(sets() + " So |N(S)| < |S|, and S is a Hall "
                                    "violator.",
                           {members_.begin(), members_.end()}),
                    {"claim"}};
        for (const int start : on_.unmatched_lefts())
            if (!members_.contains(start))
                return pick_hint(start,
                                 "Matched vertices have a neighbour each, "
                                 "their partners. So S needs the unmatched " +
                                     name(start) + ". Begin there.");
        const Reach reach = find_reach(on_.graph, on_.matching);
        for (const int member : members_)
            for (const int right : on_.neighbours(member))
                if (const auto owner = on_.partner(right);
                    reach.left[Left{member}] && !members_.contains(*owner))
                    return pick_hint(
                        *owner,
                        name(member) + " is in S, so " + name(right) +
                            " is in N(S). Add its owner " + name(*owner) +
                            ": S gains a member for a neighbour that is "
                            "counted already.",
                        {member, right});
        const int stranger =
            *std::find_if(members_.begin(), members_.end(), [&](int member) {
                return !reach.left[Left{member}];
            });
        return pick_hint(stranger,
                         "No alternating path from the unmatched vertex "
                         "reaches " +
                             name(stranger) +
                             ", and it brings a partner of its own into N(S). "
                             "Take it out of S.");
    }

private:
    Selection neighbourhood() const {
        Selection all;
        for (const int member : members_)
            for (const int right : on_.neighbours(member))
                all.insert(right);
        return all;
    }

    detail::MatcherState state() const {
        Selection shaded = neighbourhood();
        shaded.insert(members_.begin(), members_.end());
        return on_.state(shaded);
    }

    bool is_violator() const {
        const auto now = state();
        return is_crowd(on_.graph, {now.lefts, now.rights});
    }

    std::string sets() const {
        const auto braced = [&](const Selection& set) {
            return "{" + joined(names({set.begin(), set.end()}), ", ") + "}";
        };
        return "S is " + braced(members_) + ", and N(S) is " +
               braced(neighbourhood()) + ".";
    }

    Refusal pick(int vertex) override {
        if (!on_.is_left(vertex))
            return remark(name(vertex) +
                              " is a right vertex, and S is a set of left "
                              "vertices. Their neighbours make N(S).",
                          {vertex});
        toggle(members_, vertex);
        return say(members_.empty() ? "S is empty." : sets());
    }

    Refusal press(const Move& move) override {
        if (move.id != "claim") return unknown();
        if (is_violator())
            return finish("Done: " + std::to_string(members_.size()) +
                          " left vertices have only " +
                          counted(std::ssize(neighbourhood()), "neighbour") +
                          " between them. So no matching gives every left "
                          "vertex a partner.");
        const Selection rights = neighbourhood();
        return remark("S has " + counted(std::ssize(members_), "member") +
                          " and " + counted(std::ssize(rights), "neighbour") +
                          ". A Hall violator has fewer neighbours than "
                          "members.",
                      {rights.begin(), rights.end()});
    }

    Diagram picture() const override {
        // With no board beside it, there is room to spread the edges.
        constexpr int wider = 110;
        Panel panel = on_.panel(state(), "shaded");
        panel.size.x += wider;
        for (const Right right : on_.graph.rights())
            panel.shapes[on_.vertex_of(right)].centre.x += wider;
        for (Line& line : panel.lines)
            line.to.x += wider;
        return {{panel},
                "",
                "|S| = " + std::to_string(members_.size()) +
                    ", |N(S)| = " + std::to_string(neighbourhood().size())};
    }

    TwoSides on_;
    Selection members_;
};

} // namespace

TwoSides hall_input(std::uint64_t seed) {
    return draw_until(seed, draw_for_hall);
}

Task hall() {
    return {"hall",
            "Find a Hall violator",
            "10-any-graph",
            "The thick edges are a maximum matching, and one left vertex is "
            "unmatched. Show why: find a Hall violator, a set S of left "
            "vertices with |N(S)| < |S|.",
            "Pick a left vertex to put it into S or to take it out. N(S) is "
            "shaded for you.",
            begin_with<Crowding>(draw_for_hall)};
}

} // namespace firenet::problems::tasks
