// The keys of the questions on a graph.
#include "seen_graph.hpp"

using namespace firenet;
using namespace firenet::sitting;

namespace {

/// The first path through the levels that avoids the vertices in `used`.
Words path_down(const SeenGraph& graph, const std::vector<WordSet>& levels,
                const std::string& left, std::size_t level,
                const WordSet& used) {
    for (const std::string& right : graph.next.at(left)) {
        if (used.contains(right)) continue;
        const auto owner = graph.mate.find(right);
        if (owner == graph.mate.end()) return {left, right};
        if (level + 1 == levels.size() ||
            !levels[level + 1].contains(owner->second))
            continue;
        Words path = path_down(graph, levels, owner->second, level + 1, used);
        if (path.empty()) continue;
        path.insert(path.begin(), {left, right});
        return path;
    }
    return {};
}

std::vector<Words> hand_phase(SeenGraph& graph) {
    const std::vector<WordSet> levels = graph.levels();
    std::vector<Words> paths;
    WordSet used;
    for (const std::string& start : levels.at(0)) {
        const Words path = path_down(graph, levels, start, 0, used);
        if (path.empty()) continue;
        REQUIRE(graph.flip(path));
        used.insert(path.begin(), path.end());
        paths.push_back(path);
    }
    return paths;
}

/// Chapter 8's method, for four right vertices.
struct HandPushing {
    SeenGraph graph;
    std::map<std::string, int> height{
        {"v1", 0}, {"v2", 0}, {"v3", 0}, {"v4", 0}};
    Words queue = graph.lefts;

    std::string heights() const {
        std::string all;
        for (const auto& [right, value] : height)
            all += (all.empty() ? "" : ", ") +
                   (value == 4 ? "∞" : std::to_string(value));
        return all;
    }
    void relabel(const std::string& right) {
        height[right] = 4;
        for (const std::string& other : graph.next[graph.mate[right]])
            height[right] = std::min(height[right], height[other] + 1);
    }
    Row turn() {
        const std::string left = queue.at(0);
        queue.erase(queue.begin());
        const Words& rights = graph.next[left];
        const std::string right =
            *std::min_element(rights.begin(), rights.end(),
                              [&](const auto& one, const auto& other) {
                                  return height[one] < height[other];
                              });
        if (height[right] == 4) return {left, "gives up", "–", heights()};
        const std::string owner =
            graph.mate.contains(right) ? graph.mate[right] : "–";
        if (owner != "–") queue.push_back(owner);
        graph.pair(left, right);
        relabel(right);
        return {left, right, owner, heights()};
    }
    void measure() {
        for (auto& [right, value] : height)
            value = graph.mate.contains(right) ? 4 : 0;
        for (int round = 0; round < 4; ++round)
            for (const auto& [right, value] : height)
                if (graph.mate.contains(right)) relabel(right);
    }
};

/// Adjacency lists of vertices that count from 1.
std::map<int, Ints> lists_in(const Grid& grid) {
    std::map<int, Ints> lists;
    for (int at = 1; at < count_of(grid.head); ++at)
        lists[at] = numbers(grid.rows[0][at]);
    return lists;
}

bool has_two_sides(const std::map<int, Ints>& lists, const Ints& extra) {
    for (int sides = 0; sides < 2 << lists.size(); sides += 4) {
        const auto differ = [&](int one, int other) {
            return (sides >> one & 1) != (sides >> other & 1);
        };
        bool proper = differ(extra[0], extra[1]);
        for (const auto& [vertex, others] : lists)
            for (const int other : others)
                proper = proper && differ(vertex, other);
        if (proper) return true;
    }
    return false;
}

} // namespace

TEST_CASE("Kuhn's searches make 12 to 15 marks, and one of them fails") {
    for (const Question& question : sittings("kuhn")) {
        SeenGraph graph(question.data[0]);
        int marks = 0;
        int longest = 0;
        REQUIRE(table(question, 'a').size() == graph.lefts.size());
        for (const Row& row : table(question, 'a')) {
            Words marked;
            const Words path = graph.search(row[0], marked);
            CHECK(tokens(row[1]) == marked);
            CHECK(tokens(row[2]) == path);
            if (path.empty())
                CHECK(as_set(tokens(answer(question, 'c'))) ==
                      graph.reached({row[0]}));
            else
                graph.flip(path);
            marks += count_of(marked);
            longest = std::max(longest, count_of(path));
        }
        CHECK(graph.has_matching(answer(question, 'b')));
        CHECK(graph.unmatched().size() == 1);
        CHECK(is_within(marks, 12, 15));
        CHECK(longest >= 6);
    }
}

TEST_CASE("Hopcroft-Karp takes three phases, and two paths in the second") {
    for (const Question& question : sittings("hopcroft-karp")) {
        SeenGraph graph(question.data[0]);
        hand_phase(graph);
        CHECK(graph.has_matching(answer(question, 'a')));
        for (const char part : {'b', 'c'}) {
            const Words halves = split(answer(question, part), ". Paths: ");
            std::vector<WordSet> levels;
            for (const std::string& level : split(halves[0], "; "))
                levels.push_back(as_set(tokens(split(level, ":")[1])));
            std::vector<Words> paths;
            for (const std::string& path : split(halves[1], ", "))
                paths.push_back(tokens(path));
            CHECK(levels == graph.levels());
            CHECK(paths == hand_phase(graph));
            CHECK(count_of(paths) == (part == 'b' ? 2 : 1));
            CHECK(levels.size() <= 4);
        }
        CHECK(graph.has_matching(answer(question, 'd')));
        CHECK(graph.unmatched().empty());
    }
}

TEST_CASE("the global relabelling changes a height, and one vertex gives up") {
    for (const Question& question : sittings("push-relabel")) {
        HandPushing run{SeenGraph(question.data[0])};
        for (const Row& row : table(question, 'a'))
            CHECK(row == run.turn());
        CHECK(run.heights() != answer(question, 'b'));
        run.measure();
        CHECK(run.heights() == answer(question, 'b'));
        for (const Row& row : table(question, 'c'))
            CHECK(row == run.turn());
        CHECK(run.queue.empty());
        CHECK(run.graph.unmatched().size() == 1);
        CHECK(is_within(count_of(table(question, 'c')), 3, 4));
    }
}

TEST_CASE("an edge is forced if the matching shrinks without it") {
    for (const Question& question : sittings("forced")) {
        const SeenGraph graph(question.data[0]);
        REQUIRE(graph.most() == 6);
        std::map<std::string, WordSet> arcs;
        for (int at = 0; at < 7; ++at) {
            const std::string& left = graph.lefts[at];
            for (const std::string& right : graph.next.at(left))
                if (graph.mate.contains(right) && graph.mate.at(right) != left)
                    arcs[left].insert(graph.mate.at(right));
            CHECK(as_set(tokens(table(question, 'a')[0][at + 1])) ==
                  arcs[left]);
        }
        WordSet reasons;
        std::set<WordSet> components;
        for (const Row& row : table(question, 'c')) {
            const Words ends = tokens(row[0]);
            SeenGraph without = graph;
            std::erase(without.next[ends[0]], ends[1]);
            CHECK((row[1] == "forced") == (without.most() == 5));
            WordSet component;
            for (const std::string& left : graph.lefts)
                if (graph.reached({left}).contains(ends[0]) &&
                    graph.reached({ends[0]}).contains(left))
                    component.insert(left);
            if (component.size() > 1) components.insert(component);
            CHECK(row[1].starts_with("cycle") == (component.size() > 1));
            for (const std::string& reason : split(row[1], ", or ")) {
                reasons.insert(reason.substr(0, 11));
                if (!reason.starts_with("path")) continue;
                CHECK(!graph.mate.contains(reason.substr(10)));
                CHECK(graph.reached({reason.substr(10)}).contains(ends[0]));
            }
        }
        std::set<WordSet> listed;
        for (const std::string& component : split(answer(question, 'b'), "; "))
            listed.insert(as_set(tokens(component)));
        CHECK(listed == components);
        CHECK(reasons ==
              WordSet{"cycle", "forced", "path from u", "path from v"});
    }
}

TEST_CASE("the violator has four members, and the key has every mending edge") {
    for (const Question& question : sittings("hall")) {
        const SeenGraph graph(question.data[0]);
        const Words sets = split(answer(question, 'a'), "; N(S)");
        WordSet neighbours;
        const Words members = tokens(sets[0].substr(1));
        for (const std::string& member : members)
            neighbours.insert(graph.next.at(member).begin(),
                              graph.next.at(member).end());
        CHECK(as_set(tokens(sets[1])) == neighbours);
        CHECK(as_set(members).size() == 4);
        CHECK(neighbours.size() == 3);
        const WordSet allowed = as_set(tokens(question.parts[2].others));
        for (const std::string& left : graph.lefts)
            for (const std::string& name : graph.lefts) {
                const std::string right = "v" + name.substr(1);
                SeenGraph more = graph;
                more.join(left, right);
                CHECK(more.levels().empty() !=
                      (allowed.contains(left) && allowed.contains(right)));
            }
        const Words edge = tokens(answer(question, 'c'));
        CHECK(allowed.contains(edge[0]));
        CHECK(allowed.contains(edge[1]));
        CHECK(graph.mate.contains(edge[0]));
    }
}

TEST_CASE("the odd cycle has five edges or more") {
    for (const Question& question : sittings("odd-cycle")) {
        const auto lists = lists_in(question.data[0]);
        const Ints cycle = numbers(answer(question, 'a'));
        for (std::size_t at = 1; at < cycle.size(); ++at) {
            const Ints& others = lists.at(cycle[at - 1]);
            CHECK(std::count(others.begin(), others.end(), cycle[at]) == 1);
        }
        CHECK(cycle.front() == cycle.back());
        CHECK(std::set(cycle.begin(), cycle.end()).size() == cycle.size() - 1);
        CHECK(cycle.size() % 2 == 0);
        CHECK(cycle.size() >= 6);
    }
}

TEST_CASE("two searches colour the graph, and just one new edge spoils it") {
    for (const Question& question : sittings("two-colouring")) {
        const auto lists = lists_in(question.data[0]);
        Row sides(10);
        Row parents(10, "–");
        std::vector<Ints> queues;
        for (int start = 1; start <= 9; ++start) {
            if (!sides[start].empty()) continue;
            Ints queue{start};
            sides[start] = "0";
            for (std::size_t at = 0; at < queue.size(); ++at)
                for (const int other : lists.at(queue[at])) {
                    CHECK(sides[other] != sides[queue[at]]);
                    if (!sides[other].empty()) continue;
                    sides[other] = sides[queue[at]] == "0" ? "1" : "0";
                    parents[other] = std::to_string(queue[at]);
                    queue.push_back(other);
                }
            queues.push_back(queue);
        }
        sides[0] = "side";
        parents[0] = "parent";
        const Words listed = split(answer(question, 'a'), "; ");
        CHECK(queues == std::vector{numbers(listed[0]), numbers(listed.at(1))});
        CHECK(table(question, 'b') == std::vector{sides, parents});
        const std::vector<Row>& added = table(question, 'c');
        for (const Row& row : added)
            CHECK(row[1].starts_with("Yes") ==
                  has_two_sides(lists, numbers(row[0])));
        CHECK(added.at(0)[1] != added.at(1)[1]);
    }
}

TEST_CASE("three paths cover the DAG, and Kuhn must move an owner") {
    for (const Question& question : sittings("path-cover")) {
        SeenGraph graph;
        const auto called = [](char side, int at) {
            return side + std::to_string(at);
        };
        for (const auto& [from, others] : lists_in(question.data[0]))
            for (const int to : others) {
                CHECK(from < to);
                graph.join(called('u', from), called('v', to));
            }
        int longest = 0;
        int marks = 0;
        for (int from = 1; from <= 7; ++from) {
            if (!graph.next.contains(called('u', from))) continue;
            Words marked;
            const Words path = graph.search(called('u', from), marked);
            if (!path.empty()) graph.flip(path);
            longest = std::max(longest, count_of(path));
            marks += count_of(marked);
        }
        CHECK(graph.has_matching(answer(question, 'a')));
        const Words paths = split(answer(question, 'b'), "; ");
        for (const std::string& text : paths) {
            const Ints path = numbers(text);
            for (std::size_t at = 1; at < path.size(); ++at)
                CHECK(graph.mate.at(called('u', path[at - 1])) ==
                      called('v', path[at]));
        }
        CHECK(as_set(tokens(answer(question, 'b'))).size() == 7);
        CHECK(paths.size() == 3);
        CHECK(graph.is_cover(as_set(tokens(opening(question, 'c')))));
        CHECK(tokens(opening(question, 'c')).size() == 4);
        CHECK(longest > 2);
        CHECK(is_within(marks, 8, 11));
    }
}
