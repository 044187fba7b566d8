#include "firenet/detail/text/edge_list.hpp"

#include "firenet/detail/text/number_stream.hpp"

#include <algorithm>

namespace firenet::detail {
namespace {

constexpr const char* edge_list_form =
    "Give the numbers of left vertices, right vertices and edges, then a left "
    "and a right vertex for each edge.";

/// Reads the numbers and checks each as it comes. After the first fault it
/// reads no more, and every number is 0.
struct EdgeListParser {
    NumberStream numbers;
    int first;
    std::optional<Diagnostic> fault{};
    /// What to say if the input ends now.
    Diagnostic if_cut_short{1,     1,  "there is no graph here",
                            false, "", edge_list_form};
    bool ended = false;
    /// Whether counting from the other of 0 and 1 fits every vertex so far.
    bool other_count_fits = true;

    std::optional<std::int64_t> next() {
        if (fault) return std::nullopt;
        const auto value = numbers.next();
        if (value) return value;
        ended = !numbers.fault();
        fault = numbers.fault().value_or(if_cut_short);
        if (fault->advice.empty()) fault->advice = edge_list_form;
        return std::nullopt;
    }

    int count(const std::string& things, int limit) {
        const auto value = next();
        if (!value) return 0;
        if_cut_short = numbers.complaint(
            "the input ends after the number of " + things, edge_list_form);
        if (0 <= *value && *value <= limit) return static_cast<int>(*value);
        fault = numbers.complaint(
            *value < 0 ? "the number of " + things + " cannot be negative"
                       : "too many " + things + ": the limit is " +
                             std::to_string(limit),
            edge_list_form);
        fault->over_limit = *value > 0;
        return 0;
    }

    /// Returns it counted from 0.
    int vertex(const char* side, int side_count) {
        const auto value = next();
        if (!value) return 0;
        const auto fits = [&](int start) {
            return start <= *value && *value < start + side_count;
        };
        other_count_fits = other_count_fits && fits(1 - first);
        if (fits(first)) return static_cast<int>(*value) - first;
        const std::string range =
            side_count == 0
                ? "that side has none"
                : "they run from " + std::to_string(first) + " to " +
                      std::to_string(first + side_count - 1);
        fault = numbers.complaint(
            std::string("there is no ") + side + " vertex " + numbers.word() +
                ": " + range,
            !other_count_fits ? edge_list_form
            : first == 0
                ? "If the vertices count from 1, give --from-one."
                : "If the vertices count from 0, leave out --from-one.");
        return 0;
    }

    std::vector<Edge> edges(int left_count, int right_count, int promised) {
        const std::string promise =
            "the header promises " + counted(promised, "edge");
        std::vector<Edge> list;
        while (!fault && std::ssize(list) < promised) {
            const Left left{vertex("left", left_count)};
            const bool begun = !fault;
            const Right right{vertex("right", right_count)};
            if (!fault)
                list.push_back({left, right});
            else if (ended)
                fault->message = "too few edges: " + promise +
                                 ", but the input ends after " +
                                 std::to_string(list.size()) +
                                 (begun ? " and a half" : "");
        }
        if (!fault && numbers.next())
            fault = numbers.complaint(
                "too many edges: " + promise + ", and this comes after them",
                std::string("A file holds one graph. ") + edge_list_form);
        if (!fault) fault = numbers.fault();
        return list;
    }
};

/// Chooses the vertices that one side keeps, and renumbers its ends of the
/// edges to suit. Returns each one's number in the file.
template <class Id>
Table<Id, int> keep_vertices(std::vector<Edge>& edges, Id Edge::*end, int count,
                             int first) {
    Table<Id, int> numbers;
    if (count <= 1000 + 2 * std::ssize(edges)) {
        for (int at = 0; at < count; ++at)
            numbers.add(at + first);
        return numbers;
    }
    std::vector<Id> used;
    for (const Edge& edge : edges)
        used.push_back(edge.*end);
    std::sort(used.begin(), used.end());
    used.erase(std::unique(used.begin(), used.end()), used.end());
    for (Edge& edge : edges)
        edge.*end = static_cast<Id>(
            std::lower_bound(used.begin(), used.end(), edge.*end) -
            used.begin());
    for (const Id id : used)
        numbers.add(number(id) + first);
    return numbers;
}

BipartiteGraph without_repeats(int left_count, int right_count,
                               std::vector<Edge> edges) {
    // This one only groups the edges by left vertex; no matcher sees it.
    const BipartiteGraph grouped(left_count, right_count, edges);
    edges.clear();
    Marks<Right> seen(right_count);
    for (const Left left : grouped.lefts()) {
        seen.clear();
        for (const Right right : grouped.neighbours(left)) {
            if (!seen.has(right)) edges.push_back({left, right});
            seen.add(right);
        }
    }
    return {left_count, right_count, edges};
}

} // namespace

std::variant<ListedGraph, Diagnostic> read_edge_list(ByteSource source,
                                                     int first) {
    EdgeListParser parser{NumberStream(std::move(source)), first};
    ListedGraph listed;
    listed.left_count = parser.count("left vertices", max_listed_vertices);
    listed.right_count = parser.count("right vertices", max_listed_vertices);
    const int promised = parser.count("edges", max_listed_edges);
    std::vector<Edge> edges =
        parser.edges(listed.left_count, listed.right_count, promised);
    if (parser.fault) return *parser.fault;
    listed.left_numbers =
        keep_vertices(edges, &Edge::left, listed.left_count, first);
    listed.right_numbers =
        keep_vertices(edges, &Edge::right, listed.right_count, first);
    listed.graph =
        without_repeats(listed.left_numbers.size(), listed.right_numbers.size(),
                        std::move(edges));
    return listed;
}

} // namespace firenet::detail
