/// \file
/// `bench-report`: prints a table, or draws the plot, from the recording.
#include "tools/bench/tables.hpp"
#include "cli/command_line.hpp"
#include "cli/system/files.hpp"
#include "cli/system/output.hpp"

using namespace firenet;
using namespace firenet::bench;

static Recording load() {
    return parse_recording(cli::read_file(recording_path));
}

int main(int argc, char** argv) {
    cli::Program program{"bench-report",
                         "Shows the recorded run of the benchmark.",
                         "bench-report peers"};
    const auto add = [&](const std::string& name, const char* summary,
                         auto table) {
        program.commands.push_back(
            {name, summary, "bench-report " + name, {}, [=] {
                 cli::print(table(load()));
                 return cli::done;
             }});
    };
    const auto ideas = [](int first, int end) {
        return
            [=](const Recording& run) { return idea_table(run, first, end); };
    };
    add("setting", "The hardware and the versions", setting);
    add("peers", "The tuned solver beside its peers", peer_table);
    add("headline", "The same in a sentence", headline);
    add("builds", "Three ways to build the graph", build_table);
    add("first-ideas", "Push-relabel beside Hopcroft-Karp", ideas(0, 3));
    add("ideas", "What each further idea is worth", ideas(2, 6));
    add("scaling", "What ten times the cells cost", scaling_table);
    add("orientations", "Ladder and snake, turned", orientation_table);
    add("memory", "Peak memory on large boards", memory_table);

    std::optional<std::string> folder;
    program.commands.push_back(
        {"plot",
         "Every method's time against the board's side",
         "bench-report plot | dot -Tsvg",
         {{"--dot", "DIR", "Write DIR/board-1/methods.dot", &folder}},
         [&] {
             const std::string dot = methods_plot(load());
             if (folder)
                 cli::write_file(*folder + "/board-1/methods.dot", dot);
             else
                 cli::print(dot);
             return cli::done;
         }});
    return cli::run_main(program, argc, argv);
}
