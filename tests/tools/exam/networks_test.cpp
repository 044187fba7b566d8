// The keys of the questions on a network.
#include "sitting.hpp"

using namespace firenet;
using namespace firenet::sitting;

namespace {

/// No two arcs join the same two vertices.
struct SeenNetwork {
    using Ends = std::pair<std::string, std::string>;
    std::map<Ends, int> capacity;
    std::map<Ends, int> room; ///< Of every residual arc.
    std::map<Ends, int> cost;
    bool undid = false; ///< Whether a path has used a reverse arc.

    SeenNetwork() = default;
    explicit SeenNetwork(const Grid& grid) {
        for (std::size_t at = 1; at < grid.head.size(); ++at) {
            const Words ends = tokens(grid.head[at]);
            std::map<std::string, int> column;
            for (const Row& row : grid.rows)
                column[row[0]] = std::stoi(row[at]);
            add(ends[0], ends[1], column["capacity"]);
            cost[{ends[0], ends[1]}] = column["cost"];
            cost[{ends[1], ends[0]}] = -column["cost"];
            send(ends, column["flow"]);
        }
    }

    void add(const std::string& from, const std::string& to, int most) {
        room[{from, to}] = capacity[{from, to}] = most;
        room[{to, from}] = 0;
    }
    /// Whether a list such as `s→1 (3), 1→2 (∞)` has just these arcs.
    bool is_listed(const std::string& text) const {
        std::map<Ends, int> listed;
        for (const std::string& arc : split(text, ", ")) {
            const Words words = tokens(arc);
            listed[{words[0], words[1]}] =
                arc.ends_with("(∞)") ? 999 : std::stoi(words[2]);
        }
        return listed == capacity;
    }

    int bottleneck(const Words& path) const {
        int least = 999;
        for (std::size_t at = 1; at < path.size(); ++at)
            least = std::min(least, room.at({path[at - 1], path[at]}));
        return least;
    }
    int price(const Words& path) const {
        int sum = 0;
        for (std::size_t at = 1; at < path.size(); ++at)
            sum += cost.at({path[at - 1], path[at]});
        return sum;
    }
    void send(const Words& path, int amount) {
        REQUIRE(amount <= bottleneck(path));
        for (std::size_t at = 1; at < path.size(); ++at) {
            room[{path[at - 1], path[at]}] -= amount;
            room[{path[at], path[at - 1]}] += amount;
            undid = undid || !capacity.contains({path[at - 1], path[at]});
        }
    }
    /// Sends paths such as `s→2→t (3); s→3→t (1)`.
    void send_listed(const std::string& text) {
        for (const std::string& listed : split(text, "; ")) {
            Words path = tokens(listed);
            path.pop_back();
            CHECK(path.front() + path.back() == "st");
            send(path, numbers(listed).back());
        }
    }

    /// Every path of the residual graph to `end`, in the order of the names.
    std::vector<Words> paths(const Words& start, const std::string& end) const {
        if (start.back() == end) return {start};
        std::vector<Words> all;
        for (const auto& [ends, left] : room) {
            if (left == 0 || ends.first != start.back() ||
                as_set(start).contains(ends.second))
                continue;
            Words longer = start;
            longer.push_back(ends.second);
            for (const Words& path : paths(longer, end))
                all.push_back(path);
        }
        return all;
    }
    /// The least of `measure` over those paths, or 999.
    int least(const std::string& start, const std::string& end,
              auto measure) const {
        int best = 999;
        for (const Words& path : paths({start}, end))
            best = std::min(best, measure(path));
        return best;
    }
    /// Sends all that it can of `supply` along the only cheapest path.
    int send_cheapest(const Words& path, int& supply) {
        for (const Words& other : paths({path.front()}, path.back()))
            CHECK((other == path || price(other) > price(path)));
        const int amount = std::min(supply, bottleneck(path));
        CHECK(amount > 0);
        send(path, amount);
        supply -= amount;
        return amount;
    }

    int value(const std::string& source) const {
        int sum = 0;
        for (const auto& [ends, most] : capacity)
            sum += ends.first == source ? most - room.at(ends) : 0;
        return sum;
    }
    int total_cost() const {
        int sum = 0;
        for (const auto& [ends, most] : capacity)
            sum += (most - room.at(ends)) * cost.at(ends);
        return sum;
    }
    WordSet reached() const {
        WordSet all;
        for (const auto& [ends, left] : room)
            if (!paths({"s"}, ends.first).empty()) all.insert(ends.first);
        return all;
    }
};

/// The members of the first `{...}`.
WordSet braced(const std::string& text) {
    return as_set(tokens(split(split(text, "{").at(1), "}")[0]));
}

} // namespace

TEST_CASE("the flow needs a reverse arc, and equals the cut") {
    for (const Question& question : sittings("flow")) {
        SeenNetwork network(question.data[0]);
        network.send_listed(answer(question, 'a'));
        const WordSet side = braced(answer(question, 'c'));
        int cut = 0;
        WordSet arcs;
        for (const auto& [ends, most] : network.capacity)
            if (side.contains(ends.first) && !side.contains(ends.second)) {
                cut += most;
                arcs.insert(ends.first + "→" + ends.second);
            }
        CHECK(side == network.reached());
        CHECK(as_set(split(split(split(answer(question, 'c'), "; ")[1], ":")[0],
                           ", ")) == arcs);
        CHECK(network.value("s") == cut);
        CHECK(numbers(answer(question, 'b')).back() == cut);
        CHECK(numbers(answer(question, 'c')).back() == cut);
        CHECK(network.undid);
        CHECK(is_within(count_of(split(answer(question, 'a'), "; ")), 2, 3));
    }
}

TEST_CASE("Dinic takes the first shortest path each time, in two phases") {
    for (const Question& question : sittings("dinic")) {
        SeenNetwork network(question.data[0]);
        const Grid& levels = question.parts[0].table;
        const auto arcs = [](const Words& path) { return count_of(path) - 1; };
        int sent = 0;
        for (const int phase : {0, 1, 2}) {
            for (int at = 1; at <= 8; ++at) {
                const int level = network.least("s", levels.head[at], arcs);
                CHECK(levels.rows.at(phase)[at] ==
                      (level == 999 ? "–" : std::to_string(level)));
            }
            if (phase == 2) break;
            const int length = network.least("s", "t", arcs);
            Words listed;
            for (const Words& path : network.paths({"s"}, "t")) {
                const int amount = network.bottleneck(path);
                if (arcs(path) != length || amount == 0) continue;
                network.send(path, amount);
                listed.insert(listed.end(), path.begin(), path.end());
                listed.push_back(std::to_string(amount));
                ++sent;
            }
            CHECK(tokens(question.parts[1 + phase].answer) == listed);
        }
        CHECK(network.paths({"s"}, "t").empty());
        CHECK(numbers(answer(question, 'd'))[0] == network.value("s"));
        CHECK(braced(answer(question, 'd')) == network.reached());
        CHECK(network.undid);
        CHECK(is_within(sent, 4, 5));
    }
}

TEST_CASE("the closure is the best of all, and no project pays for itself") {
    for (const Question& question : sittings("closure")) {
        const Ints profits = numbers(question.data[0].rows[1]);
        SeenNetwork network;
        Ints needs(6); // As masks.
        for (int at = 0; at < 6; ++at) {
            const std::string name = std::to_string(at + 1);
            network.add(profits[at] > 0 ? "s" : name,
                        profits[at] > 0 ? name : "t", std::abs(profits[at]));
            for (const int needed : numbers(question.data[0].rows[0][at + 1])) {
                network.add(name, std::to_string(needed), 999);
                needs[at] |= 1 << (needed - 1);
            }
        }
        const auto profit_of = [&](int chosen) {
            int sum = 0;
            for (int at = 0; at < 6; ++at)
                if ((chosen >> at & 1) != 0)
                    sum += (needs[at] & ~chosen) != 0 ? -999 : profits[at];
            return sum;
        };
        CHECK(network.is_listed(answer(question, 'a')));
        network.send_listed(opening(question, 'b'));
        CHECK(numbers(answer(question, 'b')).back() == network.value("s"));
        WordSet side = braced(answer(question, 'c'));
        int chosen = 0;
        for (const std::string& project : side)
            chosen |= 1 << (std::stoi(project) - 1);
        side.insert("s");
        CHECK(side == network.reached());
        CHECK(numbers(answer(question, 'c')).back() == profit_of(chosen));
        for (int other = 0; other < 64; ++other)
            CHECK(profit_of(other) <= profit_of(chosen));
        for (int at = 0; at < 3; ++at)
            CHECK(profit_of(1 << at | needs[at]) < 0);
        CHECK(profit_of(chosen) > 0);
        CHECK(is_within(count_of(split(opening(question, 'b'), "; ")), 3, 5));
    }
}

TEST_CASE("two vertices are stuck, and only because of the lower bounds") {
    for (const Question& question : sittings("lower-bounds")) {
        const Grid& arcs = question.data[0];
        const Ints supplies = numbers(question.data[1].rows[0]);
        const WordSet stuck = braced(answer(question, 'd'));
        Ints excess = supplies;
        SeenNetwork network;
        Ints proof{0, 0, 0}; // b(X), u(out) and l(in).
        for (std::size_t at = 1; at < arcs.head.size(); ++at) {
            const Words ends = tokens(arcs.head[at]);
            const int lower = std::stoi(arcs.rows[0][at]);
            const int upper = std::stoi(arcs.rows[1][at]);
            network.add(ends[0], ends[1], upper - lower);
            excess[std::stoi(ends[0]) - 1] -= lower;
            excess[std::stoi(ends[1]) - 1] += lower;
            if (stuck.contains(ends[0]) && !stuck.contains(ends[1]))
                proof[1] += upper;
            if (stuck.contains(ends[1]) && !stuck.contains(ends[0]))
                proof[2] += lower;
        }
        int needed = 0;
        for (int at = 0; at < 4; ++at) {
            const std::string name = std::to_string(at + 1);
            if (excess[at] > 0) network.add("s", name, excess[at]);
            if (excess[at] < 0) network.add(name, "t", -excess[at]);
            needed += std::max(excess[at], 0);
            proof[0] += stuck.contains(name) ? supplies[at] : 0;
        }
        CHECK(numbers(table(question, 'a')[0]) == excess);
        CHECK(network.is_listed(answer(question, 'b')));
        while (!network.paths({"s"}, "t").empty())
            network.send(network.paths({"s"}, "t")[0], 1);
        CHECK(numbers(answer(question, 'c')) ==
              Ints{network.value("s"), needed});
        CHECK(numbers(split(answer(question, 'd'), ":")[1]) == proof);
        CHECK(proof[0] > proof[1] - proof[2]);
        CHECK(proof[0] <= proof[1]);
        CHECK(stuck.size() == 2);
    }
}

TEST_CASE("two cheapest paths send the rest, and undo some of the first") {
    for (const Question& question : sittings("cheapest-flow")) {
        SeenNetwork network(question.data[0]);
        const Ints amounts = numbers(split(question.text, "In all")[1]);
        CHECK(amounts[1] == network.value("s"));
        int supply = amounts[0] - amounts[1];
        for (const Row& row : table(question, 'a')) {
            CHECK(numbers(row[1]).back() == network.price(tokens(row[0])));
            CHECK(std::stoi(row[2]) ==
                  network.send_cheapest(tokens(row[0]), supply));
        }
        CHECK(supply == 0);
        CHECK(numbers(answer(question, 'b')).back() == network.total_cost());
        CHECK(network.undid);
        CHECK(table(question, 'a').size() == 2);
    }
}

TEST_CASE("three searches raise the potentials by the capped distances") {
    for (const Question& question : sittings("reduced-costs")) {
        SeenNetwork network(question.data[0]);
        int supply = numbers(question.text)[1];
        Ints potentials(4);
        for (const Row& row : table(question, 'a')) {
            Ints distances;
            for (int at = 0; at < 4; ++at)
                distances.push_back(network.least(
                    "0", std::to_string(at), [&](const Words& path) {
                        return network.price(path) + potentials[0] -
                               potentials[at];
                    }));
            for (int at = 0; at < 4; ++at)
                potentials[at] += std::min(distances[at], distances[3]);
            CHECK(std::stoi(row[1]) == distances[3]);
            CHECK(numbers(row[2]) == potentials);
            CHECK(std::stoi(row[4]) ==
                  network.send_cheapest(tokens(row[3]), supply));
        }
        CHECK(supply == 0);
        CHECK(numbers(answer(question, 'b')).back() == network.total_cost());
        CHECK(network.undid);
        CHECK(table(question, 'a').size() == 3);
    }
}
