#include "firenet/draw/story.hpp"

#include "firenet/detail/draw/graph_story.hpp"
#include "firenet/detail/draw/segment_scene.hpp"
#include "firenet/draw/storyboard.hpp"
#include "firenet/draw/tuned_story.hpp"
#include "firenet/methods.hpp"
#include "firenet/text/write.hpp"

#include <algorithm>

namespace firenet {
namespace {

constexpr const char* empty_board = "The empty board.";

std::string take_back(Cell cell) {
    return "Take back the blockhouse on " + name(cell) + ".";
}

/// The observer of a search on the board. It keeps one scene up to date, and a
/// copy after each event.
class Narrator {
public:
    explicit Narrator(int max_scenes) : storyboard_(max_scenes) {
        tell(empty_board);
    }

    bool halted() const { return storyboard_.capped(); }

    void operator()(Step step) {
        budget_(step);
        if (budget_.halted()) storyboard_.cap();
    }

    void operator()(Placed move) {
        now_.placement.push_back(move.cell);
        tell("Place a blockhouse on " + name(move.cell) +
             (move.forced ? ", the only cell left in one of its segments."
                          : "."));
    }

    void operator()(Removed move) {
        std::erase(now_.placement, move.cell);
        tell(take_back(move.cell));
    }

    void operator()(NewBest) {
        storyboard_.remark(" That is the most so far.");
    }

    void operator()(Cut cut) {
        tell("This branch can reach " + std::to_string(cut.at_most) +
             " at most, and the best so far is " + std::to_string(cut.best) +
             ". Cut it.");
    }

    /// A matcher's events, which GraphNarrator tells.
    template <class Event>
    void operator()(const Event& /*event*/) {}

    Story finish(Method method, const Placement& result) {
        return storyboard_.finish(
            method, {.placement = result, .steps = budget_.steps()});
    }

private:
    void tell(const std::string& caption) {
        now_.caption = caption;
        now_.steps = budget_.steps();
        storyboard_.add(now_);
    }

    Storyboard storyboard_;
    Budget budget_;
    Scene now_;
};

/// Tells a matcher's story in the words of the board.
struct BoardWording : detail::Wording {
    const Segments& segments;

    explicit BoardWording(const Segments& of_board)
        : Wording(detail::segment_names()), segments(of_board) {}

    std::string opening() const override { return empty_board; }
    std::string right_noun() const override { return "column segment"; }

    std::string effect(Edge edge, std::optional<Edge> former) const override {
        const std::string cell = name(cell_of(segments, edge));
        if (!former) return "a new blockhouse on " + cell;
        return "its blockhouse slides from " +
               name(cell_of(segments, *former)) + " to " + cell;
    }

    std::string taking_back(Edge edge) const override {
        return take_back(cell_of(segments, edge));
    }

    std::string ending(int size) const override {
        return detail::board_ending(size, true);
    }
};

Story record_on_graph(const Board& board, Method method, int max_scenes) {
    const Segments segments(board);
    const detail::GraphStory told =
        detail::record_graph_story(segment_graph(board, segments).graph, method,
                                   max_scenes, BoardWording(segments));
    Story story{{}, told.capped};
    for (const detail::GraphScene& scene : told.scenes)
        story.scenes.push_back(detail::to_board_scene(segments, scene));
    return story;
}

} // namespace

Story record_story(const Board& board, Method method, int max_scenes,
                   Rules rules) {
    if (is_tuned(method)) return record_tuned_story(board, method, max_scenes);
    if (detail::can(method, detail::on_graph))
        return record_on_graph(board, method, max_scenes);
    Narrator narrator(max_scenes);
    return narrator.finish(method, run_method(board, method, rules, narrator));
}

} // namespace firenet
