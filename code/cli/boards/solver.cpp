#include "cli/boards/solver.hpp"

#include "cli/boards/cell_json.hpp"
#include "cli/system/progress.hpp"

#include <algorithm>
#include <thread>

namespace firenet::cli {
namespace {

std::string why_it_stopped(const Board& board, Method method, Outcome outcome) {
    std::string text =
        cannot_finish(method,
                      std::to_string(board.rows()) + "x" +
                          std::to_string(board.columns()) + " board",
                      outcome == Outcome::too_deep);
    if (!can(method, detail::limited)) return text;
    const bool as_able_as_kuhn =
        can(method, detail::exact) && can(method, detail::polynomial);
    // Up to this size Kuhn's algorithm is within both limits on any board.
    if (!as_able_as_kuhn && board.size() <= 10'000)
        return text + "Chapter 5 can solve it: run ch05-augmenting-paths.";
    return text + "Chapter 7 can solve it, and chapter 8 faster: run "
                  "ch07-hopcroft-karp or ch08-big-boards.";
}

void add_members(JsonLine& line, const Board& board, const Solution& solution) {
    line.add("rows", std::to_string(board.rows()));
    line.add("columns", std::to_string(board.columns()));
    line.add("count", std::to_string(solution.placement.size()));
    line.add_array("placement", solution.placement, cell_json);
    if (solution.cover) line.add_array("cover", *solution.cover, strip_json);
    if (solution.forced) line.add_array("forced", *solution.forced, cell_json);
}

void print_in_colour(const std::string& text) {
    for (const char symbol : text) {
        if (symbol == 'B')
            print("\033[1;7mB\033[0m");
        else if (symbol == 'X')
            print("\033[34mX\033[0m");
        else
            print({&symbol, 1});
    }
}

void show_solution(const Board& board, const Solution& solution) {
    const std::string text = to_text(board, solution.placement);
    if (wants_colour())
        print_in_colour(text);
    else
        print(text);
    if (solution.cover)
        for (const Strip strip : *solution.cover)
            print("cover: " + name(strip.from) + " to " + name(strip.to) +
                  "\n");
    if (solution.forced)
        for (const Cell cell : *solution.forced)
            print("forced: " + name(cell) + "\n");
}

Solution solve_with_progress(const BoardSolver& solver, const Board& board) {
    // The other methods keep quiet by themselves while a run is short.
    if (can(solver.settings.method, detail::has_threads) &&
        board.size() < 4'000'000)
        return solver.solve(board, solver.settings);
    ProgressLine line;
    Settings settings = solver.settings;
    settings.progress = std::ref(line);
    return solver.solve(board, settings);
}

void draw_solution(const BoardSolver& solver, Board board, Solution solution,
                   const Gallery& gallery) {
    if (solver.before_drawing) solver.before_drawing(board, solution);
    const Drawing drawing{board, solver.settings, solution, gallery};
    if (drawing.add_basics()) solver.draw(drawing);
}

} // namespace

void BoardSolver::run() {
    driver.check();
    constexpr unsigned most = 256;
    if (threads && (*threads < 1 || *threads > most))
        throw Failure(bad_input, "--threads takes a number from 1 to 256");
    settings.threads = static_cast<int>(threads.value_or(
        std::clamp(std::thread::hardware_concurrency(), 1U, most)));
    settings.max_steps = driver.max_steps;
    settings.limit_all = true;
    if (configure) configure();

    for_each_board(input, [&](const Sketch& sketch, const std::string& place) {
        const Board& board = sketch.board;
        const Solution solution = solve_with_progress(*this, board);
        if (solution.outcome != Outcome::finished)
            throw Failure(over_limit, place + ": " +
                                          why_it_stopped(board, settings.method,
                                                         solution.outcome));
        driver.give(
            {std::ssize(solution.placement), solution.steps,
             [&] { show_solution(board, solution); },
             [&](JsonLine& line) { add_members(line, board, solution); },
             [&](const Gallery& gallery) {
                 draw_solution(*this, board, solution, gallery);
             }});
    });
}

void sort_cells(std::vector<Cell>& cells) {
    std::sort(cells.begin(), cells.end());
}

} // namespace firenet::cli
