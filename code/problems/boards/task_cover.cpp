/// \file
/// Chapter 6's task: a vertex cover as small as the matching.
#include "firenet/graph/hall.hpp"
#include "firenet/text/write.hpp"
#include "problems/boards/task_board.hpp"
#include "problems/boards/tasks.hpp"

namespace firenet::problems::tasks {
namespace {

/// The matching is maximum. Every minimum cover has two row segments or more
/// and two column segments or more, and there is more than one such cover.
std::optional<TaskBoard> draw_for_cover(Random& random) {
    auto drawn = draw_board(random, 7);
    if (!drawn || drawn->matching.size() != 6 ||
        !find_augmenting_path(drawn->graph, drawn->matching).empty())
        return std::nullopt;
    const auto forced_columns =
        find_crowd(drawn->graph, drawn->matching).neighbours.size();
    std::size_t forced_rows = 0;
    for (const Left left : drawn->graph.lefts())
        if (const auto right = drawn->partner(number(left)))
            forced_rows += drawn->leads_to_unmatched(*right) ? 1 : 0;
    if (forced_rows < 2 || forced_columns < 2 ||
        forced_rows + forced_columns == 6)
        return std::nullopt;
    return drawn;
}

class Covering final : public Practice {
public:
    explicit Covering(TaskBoard input)
        : Practice(
              input.names(),
              "Which vertices together touch every edge? On the board, "
              "their strips must contain every open cell.",
              {{"claim", "It is a minimum cover"}},
              {{"rows", "Rows", "A cell now marks its row segment."},
               {"columns", "Columns", "A cell now marks its column segment."}}),
          on_(std::move(input)) {}

    /// The last failed search, which also goes on from each column segment that
    /// the reader has chosen, if some minimum cover has it.
    Hint hint() const override {
        if (auto mistake = vertex_to_unmark()) return *mistake;
        for (const Edge edge : uncovered()) {
            const int left = number(edge.left);
            const int right = on_.vertex_of(edge.right);
            const auto mate = on_.partner(left);
            if (mate && !marked_.contains(*mate)) continue;
            return pick_hint(
                right,
                (mate ? "The cover has " + name(*mate) +
                            ", so it cannot have its owner " + name(left)
                      : "The cover has one end of each matched edge, and no "
                        "more. So it cannot have the unmatched " +
                            name(left)) +
                    ". To cover " + on_.name(edge) + ", mark " + name(right) +
                    ".",
                {left});
        }
        if (const auto edges = uncovered(); !edges.empty()) {
            const std::string& row = name(number(edges.front().left));
            return pick_hint(number(edges.front().left),
                             "The search from the unmatched row segment does "
                             "not reach " +
                                 row +
                                 ". Outside the trap, use the row "
                                 "segments: mark " +
                                 row + ".");
        }
        return {remark("Every edge has a marked end, and there are as many "
                       "marks as matched edges. So the cover is minimum.",
                       {marked_.begin(), marked_.end()}),
                {"claim"}};
    }

private:
    std::optional<Hint> vertex_to_unmark() const {
        for (const int vertex : marked_)
            if (!on_.is_left(vertex) && on_.partner(vertex) &&
                on_.leads_to_unmatched(vertex))
                return pick_hint(
                    vertex, "If the cover has " + name(vertex) +
                                ", it needs all neighbours of its owner, and "
                                "so on. That leads to an unmatched vertex, "
                                "which is one too many. Unmark " +
                                name(vertex) + ".");
        for (const int vertex : marked_)
            if (const auto waste = wasted(vertex))
                return Hint{{waste->words + " Unmark " + name(vertex) + ".",
                             waste->about},
                            {name(vertex)}};
        return std::nullopt;
    }

    /// Why a marked vertex makes the cover larger than the matching, if it
    /// does.
    std::optional<Remark> wasted(int vertex) const {
        const std::string rule =
            "Each mark must have a matched edge of its own, but ";
        const auto mate = on_.partner(vertex);
        if (!mate)
            return remark(rule + name(vertex) + " is unmatched.", {vertex});
        if (!marked_.contains(*mate)) return std::nullopt;
        return Remark{rule + name(vertex) + " and " + name(*mate) +
                          " share one.",
                      on_.handles(on_.edge(vertex, *mate))};
    }

    std::vector<Edge> uncovered() const {
        std::vector<Edge> edges;
        for (const Left left : on_.graph.lefts())
            for (const Right right : on_.graph.neighbours(left))
                if (!marked_.contains(number(left)) &&
                    !marked_.contains(on_.vertex_of(right)))
                    edges.push_back({left, right});
        return edges;
    }

    Refusal pick(int vertex) override {
        const bool marked = toggle(marked_, vertex);
        const auto missing = std::ssize(uncovered());
        return say(name(vertex) + (marked ? " is marked. " : " is unmarked. ") +
                   (missing == 0 ? "Every edge is covered."
                                 : "That leaves " + counted(missing, "edge") +
                                       " to cover."));
    }

    Refusal press(const Move& move) override {
        if (move.id == "claim") return claim();
        const auto edge = on_.edge_at(move.id);
        return edge ? pick(on_.ends(*edge)[holds("rows") ? 0 : 1]) : unknown();
    }

    Refusal claim() {
        const auto state = on_.state(marked_);
        const std::string size = std::to_string(on_.matching.size());
        if (check_certificate(
                on_.board, on_.placement(),
                to_cover(on_.segments, {state.lefts, state.rights})) ==
            Verdict::proved)
            return finish("Done: " + size +
                          " strips contain every open cell, and each holds one "
                          "blockhouse at most. So the cover is minimum, and "
                          "the matching is maximum.");
        if (const auto edges = uncovered(); !edges.empty())
            return Remark{"Neither end of " + on_.name(edges.front()) +
                              " is marked, so its cell lies in no strip. A "
                              "cover touches every edge.",
                          on_.handles(edges.front())};
        Remark reason{"This cover has " + std::to_string(marked_.size()) +
                      " vertices, and the matching has only " + size +
                      " edges."};
        for (const int vertex : marked_)
            if (const auto waste = wasted(vertex))
                return Remark{reason.words + " " + waste->words, waste->about};
        return reason;
    }

    Diagram picture() const override {
        const auto state = on_.state(marked_);
        return {{on_.on_board(state), on_.panel(state, "marked")},
                "",
                "marked: " + std::to_string(marked_.size()) +
                    ", matched: " + std::to_string(on_.matching.size())};
    }

    TaskBoard on_;
    Selection marked_;
};

} // namespace

TaskBoard cover_input(std::uint64_t seed) {
    return draw_until(seed, draw_for_cover);
}

Task cover() {
    return {"cover",
            "Find a minimum vertex cover",
            "06-certificate",
            "Each blockhouse is a thick edge of the matching. Prove that the "
            "matching is maximum: mark a vertex cover of the same size.",
            "Pick a vertex to mark or unmark it. A cell on the board stands "
            "for its row segment or its column segment, as the buttons say.",
            begin_with<Covering>(draw_for_cover)};
}

} // namespace firenet::problems::tasks
