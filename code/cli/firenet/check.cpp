#include "cli/firenet/commands.hpp"

#include "cli/boards/options.hpp"
#include "firenet/reduction/assess.hpp"

namespace firenet::cli {
namespace {

/// Says what it makes of one placement, and returns whether that is best.
bool check(const Board& board, const Placement& placement) {
    if (const auto conflict = find_conflict(board, placement)) {
        print("Illegal: " + name(conflict->first) + " and " +
              name(conflict->second) + " see each other.\n");
        return false;
    }
    const std::string count = counted(std::ssize(placement), "blockhouse");
    const auto gain = find_gain(board, placement);
    if (!gain) {
        print("Legal and best: " + count + ".\n");
        return true;
    }
    print("Legal, but not best: " + count + ". To gain one:\n");
    for (const Slide slide : gain->slides)
        print("  slide " + name(slide.from) + " to " + name(slide.to) + "\n");
    print("  add a blockhouse on " + name(gain->added) + "\n");
    return false;
}

} // namespace

void add_check(CLI::App& firenet) {
    CLI::App& app = *firenet.add_subcommand(
        "check",
        "Says whether the blockhouses (B) on a board are legal, and best");
    app.footer(R"(printf '2\nB.\n.X\n' | firenet check)");
    const auto input = std::make_shared<BoardInput>();
    input->blockhouse = "B";
    add_input(app, *input);
    app.callback([input] {
        bool all_best = true;
        for_each_board(*input, [&](const Sketch& sketch, const auto&) {
            if (!check(sketch.board, sketch.placement)) all_best = false;
        });
        if (!all_best) throw Failure(said_no);
    });
}

} // namespace firenet::cli
