/// \file
/// Chapter 12's questions: find potentials, and run the Hungarian method.
#include "firenet/graph/hungarian.hpp"
#include "problems/assignment/task.hpp"
#include "problems/assignment/task_values.hpp"
#include "problems/exam/hints.hpp"
#include "problems/exam/listener.hpp"
#include "problems/exam/paper_graph.hpp"
#include "problems/flow/model_pictures.hpp"

#include "firenet/draw/segment_scene.hpp"

namespace firenet::problems::exam {
namespace {

Question prices_question(std::uint64_t seed) {
    const tasks::Valued on = draw_until(seed, tasks::draw_for_prices);
    Hinted hinted = follow_hints(tasks::prices(), seed);
    const Names names = on.names();
    std::vector<Amount> potentials(names.size());
    for (const Edge edge : on.reduced.edges) {
        Amount& row = potentials[number(edge.left)];
        row = std::max(row, on.value(edge));
    }
    int chosen = 0;
    for (const Move& move : hinted.moves[0]) {
        if (move.id == "potential") potentials[chosen] = move.number;
        for (const int vertex : picked({move}, names))
            chosen = vertex;
    }
    std::vector<Amount> earned;
    for (const Edge edge : on.state({}).matched)
        earned.push_back(on.value(edge));
    const std::string total = text(total_of(on.valued, on.matching));
    std::string& words = hinted.working[0].caption;
    words = "Begin with each row's largest value as its potential, and 0 for "
            "each column.\n" +
            words;
    return {
        .text = "Each open cell shows its value, and the diamonds are pits. "
                "Blockhouses stand on the three black discs. Prove that no "
                "placement earns more.",
        .figure = {with_title(hinted.start[0], "")},
        .parts =
            {{.marks = 1,
              .asks = "What is the total of this placement?",
              .answer = flow::sum_text(earned)},
             {.marks = 5,
              .asks = "Give feasible potentials whose sum equals that total.",
              .table = {titled("vertex", names),
                        {titled("potential", each(potentials, text))},
                        1},
              .marking = "1 if the unmatched row has 0, 1 if every matched "
                         "edge is tight, and 3 more if they are also feasible.",
              .others = "Any numbers from 0 up are right if their sum is " +
                        total +
                        ", and p(row) + p(column) is at least the value of "
                        "every open cell."},
             {.marks = 2,
              .asks = "Say why feasible potentials with that sum prove the "
                      "placement best.",
              .answer = "No blockhouse earns more than the potentials of its "
                        "row and its column together. No two share a row or a "
                        "column, and no potential is negative. So no placement "
                        "earns more than the sum.",
              .lines = 3,
              .marking = "1 for each of the first two sentences."}},
        .working = hinted.working};
}

/// A run of the Hungarian method, with a row of the answer for each newcomer.
struct HungarianRun {
    Grid values{{"value", "C1", "C2", "C3"}};
    std::vector<Row> rows{};
    std::vector<Diagram> working{};
    Amount total = 0;
    std::vector<Amount> potentials{};
};

/// Writes down what the lesson does.
struct HungarianScribe {
    const lesson::Hungarian<Listener>& method;
    TwoSides sides;
    HungarianRun& run;
    Names settled{};
    std::string words{};
    int losses = 0; ///< The searches whose least loss is not 0.
    int pairs = 0;  ///< That the latest flip made.

    void hear(const lesson::Move& move) {
        const std::string left = sides.called.left(move.left);
        const std::string right = sides.called.right(move.right);
        const std::string amount = text(move.amount);
        if (move.kind == lesson::Move::entered) {
            if (!run.rows.empty()) close();
            const std::string price = text(method.prices.left[move.left]);
            run.rows.push_back({left, price});
            pairs = 0;
            words = left + " enters with the potential " + price +
                    ", which is also the loss if it stays out.";
        } else if (move.kind == lesson::Move::shortened) {
            words += (words.ends_with(';') ? " " : "\nFrom " + left + ": ") +
                     "d(" + right + ") = " + amount + " + " + text(move.slack) +
                     " = " + text(move.amount + move.slack) + ";";
        } else if (move.kind == lesson::Move::choosing) {
            if (words.ends_with(';')) words.back() = '.';
        } else if (move.kind == lesson::Move::weighed) {
            settled.push_back(right + " (" + text(method.distance[move.right]) +
                              ")");
            const auto owner = method.matching.partner(move.right);
            add_line(
                words,
                "Settle " + right + ". To end there loses d(" + right + ")" +
                    (owner ? " + p(" + sides.called.left(*owner) + ")" : "") +
                    " = " + amount + ".");
        } else if (move.kind == lesson::Move::lowered) {
            run.rows.back().push_back(joined(std::exchange(settled, {}), ", "));
            run.rows.back().push_back(text(method.least));
            losses += method.least > 0 ? 1 : 0;
            add_line(words, "No unsettled column has a distance below D = " +
                                text(method.least) + ". " + left +
                                " falls by D.");
        } else if (move.kind == lesson::Move::shifted && move.amount > 0) {
            add_line(words, right + " rises by " + amount + ", and its owner " +
                                left + " falls by the same.");
        } else if (move.kind == lesson::Move::paired) {
            ++pairs;
            add_line(words, left + " takes " + right + ".");
        }
    }

    /// Ends the row of the latest newcomer.
    void close() {
        sides.matching = method.matching;
        std::vector<Amount> lefts(method.prices.left.begin(),
                                  method.prices.left.end());
        lefts.resize(run.rows.size());
        run.rows.back().insert(run.rows.back().end(),
                               {listed(lefts, text),
                                listed(method.prices.right, text),
                                matching_text(sides)});
        Panel panel = with_title(graph_figure(sides, sides.state({}), 215),
                                 "numbers: potentials");
        for (const int left : up_to(lefts.size()))
            note_beside(panel, left, text(lefts[left]));
        for (const Right right : sides.graph.rights())
            note_beside(panel, sides.vertex_of(right),
                        text(method.prices.right[right]));
        run.working.push_back({{panel}, words});
    }
};

/// Three rows and three columns. Both later newcomers change the potentials,
/// and the last one moves an owner to another column.
std::optional<HungarianRun> draw_for_hungarian(Random& random) {
    constexpr int size = 3;
    HungarianRun run;
    std::vector<Edge> edges;
    Table<Left, std::vector<Amount>> values(size);
    for (const Left left : values.ids()) {
        for (const int right : up_to(size)) {
            edges.push_back({left, Right{right}});
            values[left].push_back(random.between(1, 9));
        }
        run.values.rows.push_back(
            titled("R" + from_one(number(left)), each(values[left], text)));
    }
    const ValuedGraph valued{{size, size, edges}, values};
    Listener listener;
    lesson::Hungarian<Listener> method{valued, listener};
    HungarianScribe scribe{
        method, {valued.graph, method.matching, detail::segment_names()}, run};
    listener.on<lesson::Move>(
        [&](const lesson::Move& move) { scribe.hear(move); });
    method.admit_all();
    if (scribe.losses != 2 || scribe.pairs < 2 ||
        method.matching.size() != size)
        return std::nullopt;
    scribe.close();
    run.total = total_of(valued, method.matching);
    run.potentials.assign(method.prices.left.begin(), method.prices.left.end());
    run.potentials.insert(run.potentials.end(), method.prices.right.begin(),
                          method.prices.right.end());
    return run;
}

Question hungarian_question(std::uint64_t seed) {
    const HungarianRun run = draw_until(seed, draw_for_hungarian);
    return {
        .text = "Run the Hungarian method for the greatest total. The rows "
                "come in from R1 to R3. If two columns are equally near, "
                "settle the one with the lower number. Only a smaller offer "
                "replaces a distance, and only a smaller loss replaces D. A "
                "search stops when no unsettled column has a distance below D.",
        .data = {run.values},
        .parts =
            {{.marks = 8,
              .asks =
                  "Fill in a row for each newcomer. Give the later potentials "
                  "and the matched edges as they are after the flip.",
              .table = {{"newcomer", "its first potential",
                         "settled columns in order, with their distances",
                         "least loss D", "potentials of the rows so far",
                         "potentials of C1, C2, C3", "matched edges"},
                        run.rows,
                        1},
              .lines = 3,
              .marking = "1 for R1. For R2, 1 each for the search as far as D, "
                         "the potentials and the matching. For R3 the same, "
                         "but 2 for the search."},
             {.marks = 1,
              .asks = "Give the final matching's total, and check it against "
                      "the potentials.",
              .answer = "The total is " + text(run.total) +
                        ", and the potentials add up to " +
                        flow::sum_text(run.potentials) + "."}},
        .working = run.working};
}

} // namespace

std::vector<Topic> assignment_questions() {
    return {topic_of(tasks::prices(), prices_question),
            {"hungarian", "Run the Hungarian method", "12-assignment",
             hungarian_question}};
}

} // namespace firenet::problems::exam
