/// \file
/// `bench-report`: prints a table, or draws the plot, from the recording.
#include "cli/run_main.hpp"
#include "cli/system/files.hpp"
#include "tools/bench/tables.hpp"

using namespace firenet;
using namespace firenet::bench;

static Recording load() {
    return parse_recording(cli::read_file(recording_path));
}

int main(int argc, char** argv) {
    CLI::App app("Shows the recorded run of the benchmark.", "bench-report");
    app.footer("bench-report peers");
    app.require_subcommand(1);
    const auto add = [&](const std::string& name, const char* summary,
                         auto table) {
        app.add_subcommand(name, summary)
            ->footer("bench-report " + name)
            ->callback([=] { cli::print(table(load())); });
    };
    add("setting", "The hardware and the versions", setting);
    add("peers", "The tuned solver beside its peers", peer_table);
    add("headline", "The same in a sentence", headline);
    add("builds", "Three ways to build the graph", build_table);
    add("ideas", "What each idea is worth", idea_table);
    add("failure", "The same ideas on other shapes", failure_table);
    add("cure", "What mends those shapes", cure_table);
    add("threads", "One core beside all", thread_table);
    add("release", "Today's solver beside the first release's", release_table);
    add("scaling", "What ten times the cells cost", scaling_table);
    add("orientations", "Every family, turned", orientation_table);
    add("memory", "Peak memory on large boards", memory_table);

    std::string folder;
    app.add_subcommand("plot", "Every method's time against the board's side")
        ->footer("bench-report plot | dot -Tsvg")
        ->callback([&] {
            const std::string dot = methods_plot(load());
            if (folder.empty()) return cli::print(dot);
            cli::write_file(folder + "/board-1/methods.dot", dot);
        })
        ->add_option("--dot", folder, "Write DIR/board-1/methods.dot")
        ->type_name("DIR");
    return cli::run_main(app, argc, argv);
}
