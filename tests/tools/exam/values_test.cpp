// The keys of the questions on values and on preferences.
#include "sitting.hpp"

using namespace firenet;
using namespace firenet::sitting;

namespace {

/// The four stages of chapter 12, on a full table of three by three.
struct HandHungarian {
    std::vector<Ints> value{};
    Ints rows{};
    Ints columns{0, 0, 0};
    Ints owner{-1, -1, -1};
    int moved = 0; ///< The owners that the last flip gave another column.

    /// The numbers of the newcomer's row of the answer.
    std::vector<Ints> admit(int start) {
        rows.push_back(0);
        for (const int v : {0, 1, 2})
            rows[start] = std::max(rows[start], value[start][v] - columns[v]);
        const int first = rows[start];
        int least = first;
        int end = -1;
        Ints distance(3, 99);
        Ints from(3);
        Ints waiting{0, 1, 2};
        Ints settled;
        for (int u = start, so_far = 0; true;) {
            for (const int v : waiting)
                if (u >= 0 &&
                    so_far + rows[u] + columns[v] - value[u][v] < distance[v]) {
                    distance[v] = so_far + rows[u] + columns[v] - value[u][v];
                    from[v] = u;
                }
            const auto nearest = std::min_element(
                waiting.begin(), waiting.end(), [&](int one, int other) {
                    return distance[one] < distance[other];
                });
            if (nearest == waiting.end() || distance[*nearest] >= least) break;
            u = owner[*nearest];
            so_far = distance[*nearest];
            settled.insert(settled.end(), {*nearest + 1, so_far});
            if (const int loss = so_far + (u >= 0 ? rows[u] : 0);
                loss < least) {
                least = loss;
                end = *nearest;
            }
            waiting.erase(nearest);
        }
        rows[start] -= least;
        for (const int v : {0, 1, 2}) {
            const int rise = std::max(0, least - distance[v]);
            columns[v] += rise;
            if (owner[v] >= 0) rows[owner[v]] -= rise;
        }
        for (moved = -1; end >= 0; ++moved) {
            const int former = column_of(from[end]);
            owner[end] = from[end];
            end = former;
        }
        Ints matched;
        for (int u = 0; u <= start; ++u)
            if (column_of(u) >= 0)
                matched.insert(matched.end(), {u + 1, column_of(u) + 1});
        return {{start + 1}, {first}, settled, {least}, rows, columns, matched};
    }

    int column_of(int row) const {
        for (const int v : {0, 1, 2})
            if (owner[v] == row) return v;
        return -1;
    }
};

/// The preference lists in a picture, and a run of deferred acceptance.
struct SeenLists {
    std::map<std::string, Words> list;
    std::map<std::string, int> places;
    std::map<std::string, std::string> holder; ///< Of each proposer.
    std::map<std::string, std::size_t> tried;

    explicit SeenLists(const std::vector<Panel>& panels) {
        for (const Panel& panel : panels) {
            std::map<int, std::string> owner; // By height.
            for (const Shape& shape : panel.shapes) {
                std::string& person = owner[shape.centre.y];
                if (shape.look == Look::cell)
                    list[person].push_back(shape.label);
                if (shape.look == Look::left || shape.look == Look::right)
                    places[person = shape.label] = 1;
                if (shape.label.starts_with("0/"))
                    places[person] = numbers(shape.label)[1];
            }
        }
    }

    bool prefers(const std::string& person, const std::string& one,
                 const std::string& other) const {
        const Words& all = list.at(person);
        return std::find(all.begin(), all.end(), one) <
               std::find(all.begin(), all.end(), other);
    }
    bool can_propose(const std::string& proposer) {
        return !holder.contains(proposer) &&
               tried[proposer] < list[proposer].size();
    }
    /// The proposer, its receiver, and whoever is rejected.
    Row propose(const std::string& proposer) {
        REQUIRE(can_propose(proposer));
        const std::string receiver = list[proposer][tried[proposer]++];
        holder[proposer] = receiver;
        Words held = list[receiver];
        std::erase_if(held, [&](const auto& it) {
            return !holder.contains(it) || holder[it] != receiver;
        });
        if (count_of(held) <= places[receiver])
            return {proposer, receiver, "nobody"};
        holder.erase(held.back());
        return {proposer, receiver, held.back()};
    }
};

} // namespace

TEST_CASE("the Hungarian method changes potentials twice, and moves an owner") {
    for (const Question& question : sittings("hungarian")) {
        HandHungarian run;
        for (const Row& row : question.data[0].rows)
            run.value.push_back(numbers(row));
        for (const int start : {0, 1, 2}) {
            std::vector<Ints> row;
            for (const std::string& entry : table(question, 'a').at(start))
                row.push_back(numbers(entry));
            CHECK(row == run.admit(start));
            CHECK((row[3][0] > 0) == (start > 0));
        }
        int best = 0;
        Ints order{0, 1, 2};
        do
            best =
                std::max(best, run.value[0][order[0]] + run.value[1][order[1]] +
                                   run.value[2][order[2]]);
        while (std::next_permutation(order.begin(), order.end()));
        CHECK(numbers(answer(question, 'b')).front() == best);
        CHECK(numbers(answer(question, 'b')).back() == best);
        CHECK(run.moved > 0);
    }
}

TEST_CASE("the proposals are legal, and leave one proposer unmatched") {
    for (const Question& question : sittings("stable")) {
        SeenLists lists(question.figure);
        const Words proposals = split(answer(question, 'a'), ", ");
        for (const std::string& proposal : proposals) {
            Words said = tokens(proposal);
            std::erase(said, "rejects");
            said.resize(3, "nobody");
            CHECK(said == lists.propose(said[0]));
        }
        const Grid& matching = question.parts[1].table;
        for (int at = 1; at <= 5; ++at) {
            const std::string& proposer = matching.head[at];
            CHECK(!lists.can_propose(proposer));
            CHECK(matching.rows[0][at] == (lists.holder.contains(proposer)
                                               ? lists.holder[proposer]
                                               : "nobody"));
        }
        CHECK(lists.holder.size() == 4);
        CHECK(!lists.holder.contains(
            "u" + std::to_string(numbers(answer(question, 'c'))[0])));
        CHECK(is_within(count_of(proposals), 9, 13));
    }
}

TEST_CASE("two pairs block, and the side that proposes matters") {
    for (const Question& question : sittings("blocking-pairs")) {
        SeenLists labs(question.figure);
        SeenLists students = labs;
        const Words given =
            tokens(split(question.parts[0].asks, "matching ")[1]);
        WordSet blocking;
        for (int one = 0; one < 8; one += 2)
            for (int other = 0; other < 8; other += 2)
                if (labs.prefers(given[one], given[other + 1],
                                 given[one + 1]) &&
                    labs.prefers(given[other + 1], given[one], given[other]))
                    blocking.insert(given[one] + "–" + given[other + 1]);
        CHECK(as_set(split(answer(question, 'a'), ", ")) == blocking);
        CHECK(blocking.size() == 2);
        const auto run = [](SeenLists& lists, const std::string& side) {
            std::vector<Row> rows;
            for (const char number : {'1', '2', '3', '4'})
                for (std::string next = side + number; next != "nobody";
                     next = rows.back()[2])
                    rows.push_back(lists.propose(next));
            return rows;
        };
        CHECK(table(question, 'b') == run(labs, "v"));
        run(students, "u");
        bool differs = false;
        for (const auto& [lab, student] : labs.holder) {
            CHECK(table(question, 'c')[0][numbers(student)[0]] == lab);
            differs = differs || students.holder[student] != lab;
        }
        CHECK(differs);
        CHECK(is_within(count_of(table(question, 'b')), 7, 8));
    }
}
