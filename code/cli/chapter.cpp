#include "cli/chapter.hpp"

#include "cli/input.hpp"
#include "cli/progress.hpp"
#include "cli/report.hpp"
#include "cli/system/files.hpp"
#include "cli/system/output.hpp"

#include <algorithm>
#include <thread>

namespace firenet::cli {
namespace {

std::string why_it_stopped(const Board& board, const Settings& settings,
                           const Solution& solution) {
    const MethodInfo& method = info(settings.method);
    std::string text = std::string(method.title) + " cannot finish this " +
                       std::to_string(board.rows()) + "x" +
                       std::to_string(board.columns()) + " board";
    if (solution.outcome == Outcome::too_deep)
        text += ": it would recurse more than " +
                std::to_string(Budget::max_depth) + " calls deep.\n";
    else
        text += " within its limit of steps (--max-steps 0 lifts it).\n";
    // Up to this size Kuhn's algorithm is within both limits on any board.
    if (method.chapter < 5 && board.size() <= 10'000)
        return text + "Chapter 5 can solve it: run ch05-augmenting-paths.";
    return text + "Chapter 7 can solve it, and chapter 8 faster: run "
                  "ch07-hopcroft-karp or ch08-big-boards.";
}

/// One run of a solving program.
struct Solver {
    Chapter chapter;
    Input input{};
    bool show = false;
    bool json = false;
    std::optional<std::string> dot{};
    std::optional<std::string> svg{};
    std::optional<std::int64_t> threads{};
    std::int64_t boards = 0;

    std::vector<Option> options() {
        std::vector<Option> all = input.options();
        all.insert(
            all.end(),
            {{"--show", "", "Draw each board with its blockhouses", &show},
             {"--json", "", "Print one JSON object per board and line", &json},
             {"--dot", "DIR", "Write figures to DIR/board-1, ...", &dot},
             {"--svg", "DIR", "The same, also rendered by Graphviz", &svg},
             {"--max-steps", "N", "The slow methods' work limit; 0 lifts it",
              &chapter.settings.max_steps}});
        if (chapter.settings.method == Method::tuned)
            all.push_back({"--threads", "N",
                           "Threads to use; by default one per core",
                           &threads});
        all.insert(all.end(), chapter.options.begin(), chapter.options.end());
        return all;
    }

    void configure() {
        if (show && json)
            throw Failure(bad_input, "--show and --json cannot go together");
        if (dot == "" || svg == "")
            throw Failure(bad_input, "--dot and --svg need a folder's name");
        constexpr unsigned most = 256;
        if (threads && (*threads < 1 || *threads > most))
            throw Failure(bad_input, "--threads takes a number from 1 to 256");
        chapter.settings.threads = static_cast<int>(threads.value_or(
            std::clamp(std::thread::hardware_concurrency(), 1U, most)));
        if (chapter.configure) chapter.configure(chapter.settings);
    }

    Solution solve(const Board& board) const {
        if (board.size() < 4'000'000)
            return chapter.solve(board, chapter.settings);
        ProgressLine line;
        Settings settings = chapter.settings;
        settings.progress = std::ref(line);
        return chapter.solve(board, settings);
    }

    void draw(Board board, Solution solution, const std::filesystem::path& root,
              bool rendered) const {
        if (boards == 1) remove_old_figures(root);
        if (chapter.before_drawing) chapter.before_drawing(board, solution);
        const Gallery gallery(board, root / ("board-" + std::to_string(boards)),
                              rendered);
        if (gallery.add_basics(solution.placement) && chapter.draw)
            chapter.draw({board, chapter.settings, solution, gallery});
    }

    void answer(const Board& board, const std::string& place) {
        ++boards;
        const Solution solution = solve(board);
        if (solution.outcome != Outcome::finished)
            throw Failure(
                over_limit,
                place + ": " +
                    why_it_stopped(board, chapter.settings, solution));
        if (json)
            print_json(board, solution);
        else if (show)
            print_shown(board, solution);
        else
            print(std::to_string(solution.placement.size()) + "\n");
        if (solution.steps > 1'000'000) flush(); // The next may be slow too.
        if (dot) draw(board, solution, *dot, false);
        if (svg) draw(board, solution, *svg, true);
    }
};

} // namespace

Program solving_program(Chapter chapter) {
    const auto solver = std::make_shared<Solver>(Solver{std::move(chapter)});
    const std::string& name = solver->chapter.name;
    const std::string command =
        name.starts_with("ch") ? name : "firenet " + name;
    return {name, solver->chapter.summary,
            R"(printf '2\n..\n.X\n0\n' | )" + command + " --show",
            solver->options(), [solver] {
                solver->configure();
                for_each_board(solver->input, [&](const Sketch& sketch,
                                                  const std::string& place) {
                    solver->answer(sketch.board, place);
                });
                return done;
            }};
}

Method method_named(const std::string& name, int chapter) {
    std::string choices;
    for (const MethodInfo& method : methods) {
        if (chapter != 0 && method.chapter != chapter) continue;
        if (method.name == name) return method.method;
        choices += (choices.empty() ? "" : ", ") + std::string(method.name);
    }
    throw Failure(bad_input, "there is no method '" + name +
                                 "' here. Choose from " + choices);
}

} // namespace firenet::cli
