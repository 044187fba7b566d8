/// \file
/// Chapter 16's questions: deferred acceptance, from each side.
#include "firenet/graph/gale_shapley.hpp"
#include "problems/exam/hints.hpp"
#include "problems/exam/listener.hpp"
#include "problems/stable/families.hpp"
#include "problems/stable/pictures.hpp"
#include "problems/stable/task.hpp"

namespace firenet::problems::exam {
namespace {

std::string u_name(int at) {
    return "u" + from_one(at);
}
std::string v_name(int at) {
    return "v" + from_one(at);
}

Grid partners_table(const std::vector<int>& receiver_of) {
    const auto partner = [](int at) {
        return at == no_partner ? "nobody" : v_name(at);
    };
    return {titled("", each(up_to(receiver_of.size()), u_name)),
            {titled("is with", each(receiver_of, partner))},
            1};
}

Question deferring_question(std::uint64_t seed) {
    const Preferences given = tasks::proposals_input(seed);
    const Hinted hinted = follow_hints(tasks::deferred_acceptance(), seed);
    Names proposals;
    for (const Move& move : hinted.moves[0]) {
        const std::string other = move.id.substr(move.id.find('-') + 1);
        if (move.id[0] == 'u')
            proposals.push_back(move.id.substr(0, 2) + "→" + other);
        if (move.id[0] == 'v') proposals.back() += " (rejects " + other + ")";
    }
    const std::vector<int> receiver_of = stable_matching(given);
    const auto out =
        std::find(receiver_of.begin(), receiver_of.end(), no_partner) -
        receiver_of.begin();
    return {
        .text = "Each row is a preference list, with the best choice first. "
                "0/2 means that a receiver holds nobody and has two places. "
                "Run the Gale-Shapley algorithm. The free proposers may take "
                "their turns in any order.",
        .figure = hinted.start,
        .parts =
            {{.marks = 4,
              .asks =
                  "List the proposals in the order that you make them. After "
                  "each that causes a rejection, say who is rejected.",
              .answer = joined(proposals, ", "),
              .lines = 5,
              .marking = "Take off 1 for each proposal or rejection that is "
                         "wrong or missing.",
              .others =
                  "Any order is right in which only a free proposer proposes, "
                  "going down its list, and a receiver with too many rejects "
                  "its worst. Every order has these same " +
                  text(std::ssize(proposals)) +
                  " proposals, and ends with the same entries struck out."},
             {.marks = 2,
              .asks = "Give the final matching.",
              .table = partners_table(receiver_of),
              .marking = "Take off 1 for each wrong entry."},
             {.marks = 2,
              .asks = "One proposer is unmatched. Does some other stable "
                      "matching give it a place? Say how you know.",
              .answer = "No. All stable matchings match the same proposers "
                        "(the rural hospitals theorem), so " +
                        u_name(static_cast<int>(out)) +
                        " is unmatched in all of them.",
              .lines = 2,
              .marking = "1 for the answer, and 1 for the reason.",
              .others = "It is also right to say that the algorithm gives each "
                        "proposer the best that it has in any stable matching, "
                        "or to show that there is no other."}},
        .working = hinted.working};
}

/// Complete lists, a matching that is not stable, and the run in which the
/// receivers propose.
struct SwappedRun {
    Preferences given;
    std::vector<int> first_come{};
    std::vector<Pair> blocking{};
    std::vector<Row> proposals{};
    stable::Standing end{std::vector<int>(given.proposers.size())};
};

/// Each proposer in turn takes its best receiver that nobody has taken.
void serve_in_turn(SwappedRun& run) {
    const Preferences& given = run.given;
    for (const Vertices& list : given.proposers)
        run.first_come.push_back(
            *std::find_if(list.begin(), list.end(),
                          [&](int v) { return !is_among(run.first_come, v); }));
    const auto rank = lesson::rank_table(given);
    for (const int u : up_to(given.proposers.size()))
        for (const int v : given.proposers[u]) {
            if (v == run.first_come[u]) break;
            const auto owner =
                std::find(run.first_come.begin(), run.first_come.end(), v) -
                run.first_come.begin();
            if (rank[v][u] < rank[v][owner]) run.blocking.emplace_back(u, v);
        }
}

/// Four a side. Two pairs block first come, first served. The receivers make 7
/// or 8 proposals, and end in another matching than the proposers would.
std::optional<SwappedRun> draw_for_swapping(Random& random) {
    SwappedRun run{stable::random_lists(4, random)};
    serve_in_turn(run);
    const Preferences swapped{run.given.receivers, run.given.proposers,
                              run.given.capacities};
    Listener listener;
    lesson::GaleShapley<Listener> method{swapped, listener};
    listener.on<detail::Proposing>([&](const detail::Proposing& event) {
        if (event.kind == detail::Proposing::proposed)
            run.proposals.push_back(
                {v_name(event.proposer), u_name(event.receiver), "nobody"});
        if (event.kind != detail::Proposing::rejected) return;
        run.proposals.back().back() = v_name(event.proposer);
        run.end.rejected.emplace(event.receiver, event.proposer);
    });
    method.admit_all();
    for (const int v : up_to(4))
        run.end.receiver_of[method.receiver_of[v]] = v;
    if (run.blocking.size() != 2 || !within(std::ssize(run.proposals), 7, 8) ||
        run.end.receiver_of == stable_matching(run.given))
        return std::nullopt;
    return run;
}

Question swapping_question(std::uint64_t seed) {
    const SwappedRun run = draw_until(seed, draw_for_swapping);
    const stable::ListPictures pictures{run.given, 1};
    const auto drawn = [&](const stable::Standing& standing,
                           const std::string& caption) {
        Diagram diagram = pictures.draw(standing, caption);
        diagram.panels[0].title = "Students";
        diagram.panels[1].title = "Labs";
        return diagram;
    };
    const auto pair = [](Pair both) {
        return u_name(both.first) + "–" + v_name(both.second);
    };
    const auto first_come = [&](int u) { return pair({u, run.first_come[u]}); };
    std::string words;
    for (const Row& row : run.proposals)
        add_line(words,
                 row[0] + " proposes to " + row[1] +
                     (row[2] == "nobody" ? ", who holds it."
                                         : ", who rejects " + row[2] + "."));
    return {
        .text = "The students u1 to u4 each want a place in one of the labs v1 "
                "to v4. Each lab has one place. Each row is a preference list, "
                "with the best choice first.",
        .figure = drawn(pictures.start(), "").panels,
        .parts =
            {{.marks = 2,
              .asks = "Find all the blocking pairs of the matching " +
                      listed(up_to(4), first_come) + ".",
              .answer = listed(run.blocking, pair),
              .marking =
                  "1 for each. Take off 1 for a pair that does not block."},
             {.marks = 4,
              .asks = "Run the Gale-Shapley algorithm from the empty matching, "
                      "with the labs as the proposers. They come in from v1 to "
                      "v4, and a lab that is rejected goes next. Fill in a row "
                      "for each proposal.",
              .table = {.head = {"lab", "proposes to",
                                 "lab that is rejected, if any"},
                        .rows = run.proposals,
                        .room = 9},
              .marking = "Take off 1 for each row that is wrong or missing."},
             {.marks = 1,
              .asks = "Give the final matching.",
              .table = partners_table(run.end.receiver_of)},
             {.marks = 1,
              .asks = "This is not the only stable matching. What can you say "
                      "about each student's lab here, compared with its lab in "
                      "any other?",
              .answer = "It is the worst: no stable matching gives any student "
                        "a worse lab. It is the best for the labs."}},
        .working = {
            drawn({run.first_come},
                  "The partners of (a) are shaded. For each lab that comes "
                  "before a student's partner, see whether the student comes "
                  "before that lab's partner too. That holds for " +
                      listed(run.blocking, pair) + "."),
            drawn(run.end, words)}};
}

} // namespace

std::vector<Topic> stable_questions() {
    return {topic_of(tasks::deferred_acceptance(), deferring_question),
            {"blocking-pairs", "Find blocking pairs, and swap the sides",
             "16-stable-matching", swapping_question}};
}

} // namespace firenet::problems::exam
