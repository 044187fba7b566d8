#include "problems/exam/hints.hpp"

#include <algorithm>

namespace firenet::problems::exam {
namespace {

Names sentences_of(const std::string& words) {
    Names all;
    for (std::size_t from = 0; from < words.size();) {
        const std::size_t end =
            std::min(words.find(". ", from), words.size() - 1) + 1;
        all.push_back(words.substr(from, end - from));
        from = end + 1;
    }
    return all;
}

/// A hint that begins as the last one did goes on in the same line.
void add_hint(std::string& caption, const Names& hint, const Names& last) {
    const Names fresh(
        std::mismatch(hint.begin(), hint.end(), last.begin(), last.end()).first,
        hint.end());
    if (fresh.empty()) return;
    if (fresh.size() == hint.size() || caption.empty())
        add_line(caption, joined(fresh, " "));
    else
        caption += " " + joined(fresh, " ");
}

} // namespace

Hinted follow_hints(const Task& task, std::uint64_t seed, const Names& ends) {
    const auto attempt = task.begin(seed);
    Hinted hinted{attempt->view().diagram.panels};
    std::vector<Move> moves;
    Diagram stage;
    for (Names last; !attempt->done();) {
        const Hint hint = attempt->hint();
        const Names sentences = sentences_of(hint.remark.words);
        add_hint(stage.caption, sentences, last);
        last = sentences;
        moves.push_back(hint.move);
        const bool ending =
            std::count(ends.begin(), ends.end(), hint.move.id) > 0;
        if (ending) stage.panels = attempt->view().diagram.panels;
        attempt->make(hint.move);
        if (attempt->done()) {
            const Diagram finished = attempt->view().diagram;
            stage.panels = finished.panels;
            add_line(stage.caption, finished.caption);
        } else if (!ending) {
            continue;
        }
        hinted.moves.push_back(std::exchange(moves, {}));
        hinted.working.push_back(std::exchange(stage, {}));
    }
    return hinted;
}

Vertices picked(const std::vector<Move>& moves, const Names& names) {
    Vertices all;
    for (const Move& move : moves)
        if (const auto at = std::find(names.begin(), names.end(), move.id);
            at != names.end())
            all.push_back(static_cast<int>(at - names.begin()));
    return all;
}

Topic topic_of(const Task& task, Question (*set)(std::uint64_t seed)) {
    return {task.name, task.title, task.page, set};
}

} // namespace firenet::problems::exam
