#include "cli/firenet/commands.hpp"

#include "cli/driver/options.hpp"
#include "cli/driver/source.hpp"
#include "firenet/detail/draw/graph_painter.hpp"
#include "firenet/detail/draw/graph_story.hpp"
#include "firenet/detail/json_writer.hpp"
#include "firenet/detail/matched_edges.hpp"
#include "firenet/detail/solve_graph.hpp"
#include "firenet/detail/text/edge_list.hpp"
#include "firenet/draw/figures.hpp"
#include "firenet/graph/cover.hpp"

namespace firenet::cli {
namespace {

bool runs_on_graphs(Method method) {
    return can(method, detail::on_graph);
}

/// A graph with a maximum matching, in each form that may be asked for.
struct MatchedGraph {
    static constexpr int max_drawn = 40; ///< Vertices on a side.

    const detail::ListedGraph& listed;
    const Matching& matching;
    Method method;

    std::string as_read(Left left) const {
        return std::to_string(listed.left_numbers[left]);
    }
    std::string as_read(Right right) const {
        return std::to_string(listed.right_numbers[right]);
    }

    std::vector<Edge> pairs() const {
        return detail::matched_edges(listed.graph, matching);
    }

    void show() const {
        for (const auto [left, right] : pairs())
            print(as_read(left) + ' ' + as_read(right) + '\n');
    }

    void add_members(JsonLine& line) const {
        line.add("size", std::to_string(matching.size()));
        line.add_array("pairs", pairs(), [&](Edge edge) {
            return '[' + as_read(edge.left) + ',' + as_read(edge.right) + ']';
        });
        const VertexCover cover = minimum_cover(listed.graph, matching);
        const auto vertex = [&](auto id) { return as_read(id); };
        line.add("cover",
                 json::object({{"left", json::array(cover.lefts, vertex)},
                               {"right", json::array(cover.rights, vertex)}}));
    }

    void draw(const Gallery& gallery) const {
        if (std::max(listed.left_count, listed.right_count) > max_drawn) {
            const std::string large = "a graph with more than " +
                                      std::to_string(max_drawn) +
                                      " vertices on a side";
            gallery.say_capped("no figures for " + large);
            return gallery.add("graph", note_dot("Capped: " + large +
                                                 " is too large to draw."));
        }
        const detail::Wording wording(
            {[&](Left left) { return 'L' + as_read(left); },
             [&](Right right) { return 'R' + as_read(right); }});
        const auto dot = [&](const detail::GraphScene& scene) {
            return graph_dot(listed.graph, wording.names, scene);
        };
        gallery.add("graph", dot({"", pairs()}));
        const auto story = record_graph_story(listed.graph, method,
                                              Gallery::max_frames, wording);
        gallery.add_frames(
            story.scenes.size(), story.capped,
            [&](std::size_t at) { return dot(story.scenes[at]); });
    }
};

struct MatchRequest {
    Driver driver{"graph"};
    std::vector<std::string> files{};
    std::string algorithm{info(Method::hopcroft_karp).name};
    bool from_one = false;

    void run() {
        driver.check();
        const Method method = method_named(algorithm, runs_on_graphs);
        for_each_source(files,
                        [&](const Source& source) { match(source, method); });
    }

    void match(const Source& source, Method method) {
        const auto read = detail::read_edge_list(
            [&](char* buffer, std::size_t size) {
                return source.read_some(buffer, size);
            },
            from_one ? 1 : 0);
        if (const auto* fault = std::get_if<Diagnostic>(&read))
            throw Failure(fault->over_limit ? over_limit : bad_input,
                          describe(*fault, source.name));
        const auto& listed = std::get<detail::ListedGraph>(read);
        const auto [matching, budget] =
            detail::solve_graph(listed.graph, method, driver.max_steps);
        if (budget.halted())
            throw Failure(
                over_limit,
                source.name + ": " +
                    cannot_finish(method, "graph", budget.too_deep()) +
                    "Hopcroft-Karp can solve it: leave out --algorithm.");
        const MatchedGraph matched{listed, matching, method};
        driver.give({matching.size(), budget.steps(), [&] { matched.show(); },
                     [&](JsonLine& line) { matched.add_members(line); },
                     [&](const Gallery& gallery) { matched.draw(gallery); }});
    }
};

} // namespace

void add_match(CLI::App& firenet) {
    CLI::App& app = *firenet.add_subcommand(
        "match",
        "Prints the size of a maximum matching of each bipartite graph");
    const auto request = std::make_shared<MatchRequest>();
    add_files(app, request->files, "one graph each");
    app.add_flag("--from-one", request->from_one,
                 "Vertices count from 1, not 0");
    add_driver(app, request->driver, "List the matched pairs");
    app.add_option("--algorithm", request->algorithm,
                   method_names(runs_on_graphs) + " (the default)")
        ->type_name("NAME");
    app.footer(R"(printf '2 2 3\n0 0\n0 1\n1 0\n' | firenet match --show)");
    app.callback([request] { request->run(); });
}

} // namespace firenet::cli
