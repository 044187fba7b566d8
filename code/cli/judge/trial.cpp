#include "cli/judge/judge.hpp"

#include "cli/judge/script.hpp"
#include "cli/system/exit_status.hpp"
#include "firenet/solve.hpp"
#include "firenet/text/diagnostic.hpp"
#include "firenet/text/write.hpp"

#include <chrono>
#include <cstdlib>

namespace firenet::cli::judge {
namespace {

/// More of standard error than a report has room for.
constexpr std::size_t errors_kept = 2000;

std::string_view trimmed(std::string_view text) {
    return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

std::vector<std::string> first_lines(std::string_view text, std::size_t most) {
    std::vector<std::string> lines;
    for (text = trimmed(text); !text.empty() && lines.size() < most;) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1);
        lines.emplace_back(trimmed(text.substr(0, end + 1)));
        text.remove_prefix(end + 1);
    }
    return lines;
}

Failure cannot_start(const std::string& program, int cause) {
    return {bad_input, "firenet judge: cannot run '" + printable(program) +
                           "': " + why_not_started(program, cause)};
}

Verdict verdict_of(const Trial& trial) {
    const Ending ending = trial.finished.ending;
    if (ending == Ending::timed_out) return Verdict::timeout;
    if (ending == Ending::too_much_output) return Verdict::wrong_answer;
    if (!trial.finished.succeeded()) return Verdict::crash;
    return trial.right == trial.boards.size() &&
                   trial.right == trial.answers.size()
               ? Verdict::accepted
               : Verdict::wrong_answer;
}

} // namespace

bool is_number(const std::string& answer) {
    return std::to_string(std::strtoll(answer.c_str(), nullptr, 10)) == answer;
}

std::string input_of(const Boards& boards) {
    std::string text;
    for (const Board& board : boards)
        text += to_input(board);
    return text + "0\n";
}

Trial try_on(const Subject& subject, Boards boards) {
    Trial trial{std::move(boards)};
    for (const Board& board : trial.boards)
        trial.counts.push_back(static_cast<int>(solve(board).placement.size()));
    const Command command{.words = subject.words,
                          .input = input_of(trial.boards),
                          .seconds = subject.seconds,
                          .max_output = max_output,
                          .errors_kept = errors_kept};
    const auto start = std::chrono::steady_clock::now();
    trial.finished = run(command);
    const std::chrono::duration<double> taken =
        std::chrono::steady_clock::now() - start;
    trial.seconds = taken.count();
    if (trial.finished.ending == Ending::not_started)
        throw cannot_start(subject.words[0], trial.finished.code);

    trial.answers = first_lines(trial.finished.output, trial.boards.size() + 1);
    while (trial.right < std::min(trial.answers.size(), trial.counts.size()) &&
           trial.answers[trial.right] ==
               std::to_string(trial.counts[trial.right]))
        ++trial.right;
    trial.verdict = verdict_of(trial);
    return trial;
}

} // namespace firenet::cli::judge
