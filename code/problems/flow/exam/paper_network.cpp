#include "problems/flow/exam/paper_network.hpp"

#include "firenet/graph/dinic.hpp"
#include "problems/exam/listener.hpp"

namespace firenet::problems::exam {

std::string route_text(const Names& names, const Vertices& route) {
    return joined(each(route, [&](int at) { return names[at]; }), "→");
}

Grid arcs_table(const Network& network, const Names& names) {
    Grid grid{{"arc"}, {{"capacity"}}};
    for (const auto& [from, to, capacity] : network.arcs) {
        grid.head.push_back(route_text(names, {from, to}));
        grid.rows[0].push_back(text(capacity));
    }
    return grid;
}

std::string arcs_text(const Network& network, const Names& names) {
    return listed(network.arcs, [&](const Arc& arc) {
        return route_text(names, {arc.from, arc.to}) + " (" +
               flow::capacity_text(arc.capacity) + ")";
    });
}

std::string set_text(const Names& names, const std::vector<bool>& set) {
    Names members;
    for (const int at : up_to(set.size()))
        if (set[at]) members.push_back(names[at]);
    return "{" + joined(members, ", ") + "}";
}

std::string sent_text(const Names& names, const std::vector<SentPath>& paths) {
    const auto one = [&](const SentPath& path) {
        return route_text(names, path.route) + " (" + text(path.amount) + ")";
    };
    return joined(each(paths, one), "; ");
}

DinicRun::DinicRun(const Network& network) {
    Listener listener;
    lesson::Dinic<Listener> search{network, listener};
    Vertices route;
    listener.on<lesson::Flowing>([&](const lesson::Flowing& event) {
        if (event.kind == lesson::Flowing::drained)
            phases.push_back({search.level});
        if (event.kind == lesson::Flowing::arrived) route = {network.sink};
        if (event.kind == lesson::Flowing::sent)
            route.insert(route.begin(), event.vertex);
        if (event.kind != lesson::Flowing::gained) return;
        phases.back().paths.push_back({route, event.amount});
        phases.back().along = search.result().along;
    });
    search.run_phases();
    flow = search.result();
}

std::vector<SentPath> DinicRun::paths() const {
    std::vector<SentPath> all;
    for (const FlowPhase& phase : phases)
        all.insert(all.end(), phase.paths.begin(), phase.paths.end());
    return all;
}

std::vector<Diagram> model_working(const flow::ModelPictures& model,
                                   const DinicRun& run,
                                   const std::string& building,
                                   const std::string& conclusion) {
    std::string words;
    for (const SentPath& path : run.paths())
        add_line(words, "Send " + text(path.amount) + " along " +
                            route_text(model.names, path.route) + ".");
    add_line(words,
             "Now s reaches only the shaded vertices in the residual graph.");
    add_line(words, conclusion);
    return {{{flow::flow_panel(model.layout, model.network, {})}, building},
            {{model.cut_panel(run.flow)}, words}};
}

} // namespace firenet::problems::exam
