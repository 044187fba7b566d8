#include "problems/stable/task.hpp"

#include "firenet/text/write.hpp"
#include "problems/stable/families.hpp"
#include "problems/stable/pictures.hpp"
#include "problems/tasks/practice.hpp"

namespace firenet::problems::tasks {
namespace {

using stable::Entry, stable::proposing, stable::receiving;

/// Five proposers for four places. One ends unmatched, and only one at its
/// first choice. Yet the first choices alone would fill three places or more,
/// so accepting those for good would go wrong.
std::optional<Preferences> draw_for_proposals(Random& random) {
    Preferences drawn = stable::short_lists(5, {2, 1, 1}, 3, random);
    const std::vector<int> receiver_of = stable_matching(drawn);
    std::vector<int> places = drawn.capacities;
    int filled = 0;
    int content = 0;
    for (int proposer = 0; proposer < 5; ++proposer) {
        const Vertices& list = drawn.proposers[proposer];
        if (list.size() < 2) return std::nullopt;
        filled += places[list[0]]-- > 0 ? 1 : 0;
        content += receiver_of[proposer] == list[0] ? 1 : 0;
    }
    if (stable::Standing{receiver_of}.matched() != 4 || content != 1 ||
        filled < 3)
        return std::nullopt;
    return drawn;
}

/// The entries of all lists, the proposers' first.
std::vector<Entry> choices_in(const Preferences& given) {
    std::vector<Entry> all;
    for (const stable::Side side : {proposing, receiving})
        for (const Entry entry : stable::ListPictures{given, 1}.entries(side))
            if (!entry.is_person()) all.push_back(entry);
    return all;
}

Names ids_of_choices(const Preferences& given) {
    Names all;
    for (const Entry entry : choices_in(given))
        all.push_back(stable::ListPictures{given, 1}.id(entry));
    return all;
}

/// Free proposers go in any order, and a receiver may wait before it rejects.
/// The practice's vertices are the entries of the lists.
class Deferring final : public Practice {
public:
    explicit Deferring(Preferences given)
        : Practice(ids_of_choices(given),
                   "Let any proposer propose to its first choice.",
                   {{"claim", "It is stable"}}),
          given_(std::move(given)) {}

    Hint hint() const override {
        for (int receiver = 0; receiver < std::ssize(given_.receivers);
             ++receiver)
            if (is_over(receiver))
                return pick_hint(
                    vertex({receiving, receiver, worst_at(receiver)}),
                    holding(receiver) + " It rejects " + u(worst_at(receiver)) +
                        ", who comes last of them in its list.");
        for (int proposer = 0; proposer < std::ssize(given_.proposers);
             ++proposer)
            if (const int next = best_left(proposer);
                next != no_partner && now_.receiver_of[proposer] == no_partner)
                return pick_hint(vertex({proposing, proposer, next}),
                                 u(proposer) + " is free. It proposes to " +
                                     v(next) +
                                     ", its best choice that has not rejected "
                                     "it.");
        return {{"No receiver holds too many, and no free proposer has a "
                 "choice left. So the matching is stable."},
                {"claim"}};
    }

private:
    stable::ListPictures pictures() const { return {given_, 1}; }
    std::string u(int proposer) const { return pictures().u(proposer); }
    std::string v(int receiver) const { return pictures().v(receiver); }

    int vertex(Entry entry) const {
        return static_cast<int>(
            std::find(choices_.begin(), choices_.end(), entry) -
            choices_.begin());
    }

    bool is_over(int receiver) const {
        return now_.load(receiver) > given_.capacities[receiver];
    }

    std::string holding(int receiver) const {
        return v(receiver) + " holds " +
               counted(now_.load(receiver), "proposer") + ", and has " +
               counted(given_.capacities[receiver], "place") + ".";
    }

    /// The best receiver that has not rejected the proposer.
    int best_left(int proposer) const {
        for (const int receiver : given_.proposers[proposer])
            if (!now_.rejected.contains({proposer, receiver})) return receiver;
        return no_partner;
    }

    int worst_at(int receiver) const {
        int worst = no_partner;
        for (const int proposer : given_.receivers[receiver])
            if (now_.receiver_of[proposer] == receiver) worst = proposer;
        return worst;
    }

    Refusal pick(int at) override {
        const auto [proposer, receiver] = choices_[at].pair();
        if (now_.rejected.contains({proposer, receiver}))
            return remark(v(receiver) + " has rejected " + u(proposer) +
                              ", and a rejection is final.",
                          {at});
        return choices_[at].side == proposing ? propose(proposer, receiver)
                                              : reject(proposer, receiver);
    }

    Refusal propose(int proposer, int receiver) {
        const int best = best_left(proposer);
        const Vertices about{vertex({proposing, proposer, best})};
        if (now_.receiver_of[proposer] != no_partner)
            return remark(u(proposer) + " is held by " + v(best) +
                              ". Only a free proposer proposes.",
                          about);
        if (receiver != best)
            return remark(u(proposer) + " prefers " + v(best) +
                              ", which has not rejected it. A proposer goes "
                              "through its list in order.",
                          about);
        now_.receiver_of[proposer] = receiver;
        return say(u(proposer) + " proposes to " + v(receiver) + ". Now " +
                   holding(receiver) +
                   (is_over(receiver) ? " Whom does it reject?" : ""));
    }

    Refusal reject(int proposer, int receiver) {
        const int at = vertex({receiving, receiver, proposer});
        if (now_.receiver_of[proposer] != receiver)
            return remark(u(proposer) + " has not proposed to " + v(receiver) +
                              ". A receiver rejects only a proposer that it "
                              "holds.",
                          {at});
        if (!is_over(receiver))
            return remark(holding(receiver) +
                              " It rejects only when it holds too many.",
                          {at});
        if (const int worst = worst_at(receiver); worst != proposer)
            return remark(v(receiver) + " prefers " + u(proposer) + " to " +
                              u(worst) +
                              ". It rejects the worst that it holds, no matter "
                              "who came first.",
                          {at, vertex({receiving, receiver, worst})});
        now_.receiver_of[proposer] = no_partner;
        now_.rejected.emplace(proposer, receiver);
        return say(v(receiver) + " rejects " + u(proposer) +
                   (best_left(proposer) == no_partner
                        ? ", who has no choice left and stays unmatched."
                        : ", who is free again."));
    }

    Refusal press(const Move& move) override {
        if (move.id != "claim") return unknown();
        const auto [verdict, proposer, receiver] =
            check_stable(given_, now_.receiver_of);
        if (verdict == Stability::stable)
            return finish("Done: no pair blocks. Any order of proposals ends "
                          "in this matching, the stable one that is best for "
                          "the proposers.");
        if (verdict == Stability::over_capacity) {
            Vertices held;
            for (const int each : given_.receivers[receiver])
                if (now_.receiver_of[each] == receiver)
                    held.push_back(vertex({receiving, receiver, each}));
            return remark(holding(receiver) + " So this is not a matching yet.",
                          held);
        }
        // Whoever is held was rejected by all better receivers, so is in none.
        return remark(
            u(proposer) + " and " + v(receiver) + " are a blocking pair: " +
                u(proposer) + " is unmatched, and " + v(receiver) +
                (now_.load(receiver) < given_.capacities[receiver]
                     ? " has a free place."
                     : " prefers it to " + u(worst_at(receiver)) + "."),
            {vertex({proposing, proposer, receiver}),
             vertex({receiving, receiver, proposer})});
    }

    Diagram picture() const override {
        Diagram diagram = pictures().draw(now_, "");
        for (const stable::Side side : {proposing, receiving}) {
            auto shape = diagram.panels[side].shapes.begin();
            for (const Entry entry : pictures().entries(side)) {
                if (!entry.is_person())
                    shape->handle = {
                        pictures().id(entry),
                        shape->label + " in the list of " +
                            pictures().name(side, entry.owner) +
                            (shape->shaded ? ", held" : "") +
                            (shape->look == Look::dark ? ", rejected" : "")};
                ++shape;
            }
        }
        return diagram;
    }

    Preferences given_;
    std::vector<Entry> choices_ = choices_in(given_);
    stable::Standing now_ = pictures().start();
};

} // namespace

Preferences proposals_input(std::uint64_t seed) {
    return draw_until(seed, draw_for_proposals);
}

Task deferred_acceptance() {
    return {"stable",
            "Find a stable matching",
            "16-stable-matching",
            "Run the Gale-Shapley algorithm until the matching is stable. Each "
            "row is a list, best first. 0/2 means that a receiver holds nobody "
            "and has two places.",
            "To propose, pick a receiver in a proposer's list. To reject, pick "
            "a proposer in a receiver's list.",
            begin_with<Deferring>(draw_for_proposals)};
}

} // namespace firenet::problems::tasks
