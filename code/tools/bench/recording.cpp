#include "tools/bench/recording.hpp"

#include "cli/system/exit_status.hpp"

#include <algorithm>
#include <sstream>

namespace firenet::bench {

std::vector<BoardId> Recording::boards(const std::string& experiment) const {
    std::vector<BoardId> found;
    for (const Result& result : results)
        if (result.experiment == experiment &&
            std::find(found.begin(), found.end(), result.board) == found.end())
            found.push_back(result.board);
    if (found.empty())
        throw cli::Failure(cli::bad_input, "the recording has no experiment '" +
                                               experiment + "'");
    return found;
}

const Result& Recording::find(const std::string& experiment,
                              const BoardId& board,
                              const std::string& solver) const {
    for (const Result& result : results)
        if (result.experiment == experiment && result.board == board &&
            result.solver == solver)
            return result;
    throw cli::Failure(cli::bad_input, "the recording has no result for " +
                                           solver + " on " + board.family);
}

std::string to_text(const Recording& recording) {
    std::ostringstream text;
    text << recording.setting
         << "\nexperiment\tfamily\tsolver\trows\tcolumns\torientation\t"
            "milliseconds\tstopped\tpeak bytes\n";
    for (const Result& result : recording.results) {
        const BoardId& board = result.board;
        text << result.experiment << '\t' << board.family << '\t'
             << result.solver << '\t' << board.rows << '\t' << board.columns
             << '\t' << board.orientation << '\t' << result.milliseconds << '\t'
             << result.stopped << '\t' << result.peak_bytes << '\n';
    }
    return text.str();
}

Recording parse_recording(const std::string& text) {
    Recording recording;
    std::istringstream lines(text);
    std::string line;
    std::getline(lines, recording.setting);
    std::getline(lines, line);
    for (int number = 3; std::getline(lines, line); ++number) {
        Result& result = recording.results.emplace_back();
        BoardId& board = result.board;
        std::istringstream fields(line);
        for (auto* word : {&result.experiment, &board.family, &result.solver})
            std::getline(fields, *word, '\t');
        fields >> board.rows >> board.columns >> board.orientation >>
            result.milliseconds >> result.stopped >> result.peak_bytes;
        if (!fields || result.milliseconds <= 0 || board.cells() <= 0)
            throw cli::Failure(cli::bad_input,
                               "line " + std::to_string(number) +
                                   " of the recording is damaged. Run "
                                   "./course bench --record.");
    }
    return recording;
}

} // namespace firenet::bench
