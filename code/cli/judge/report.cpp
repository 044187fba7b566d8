#include "cli/judge/judge.hpp"

#include "cli/judge/quote.hpp"
#include "cli/system/files.hpp"
#include "firenet/solve.hpp"
#include "firenet/text/diagnostic.hpp"
#include "firenet/text/write.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <sstream>

#include <unistd.h>

namespace firenet::cli::judge {
namespace {

constexpr std::ptrdiff_t most_lines = 40;
constexpr std::size_t most_boards_drawn = 4;

std::ptrdiff_t lines_in(const std::string& text) {
    return std::count(text.begin(), text.end(), '\n');
}

std::string acceptance(const Findings& findings) {
    const int size = findings.max_size;
    std::string text =
        "Accepted: " + counted(findings.boards_passed, "answer") +
        ", all right, on every square board up to " +
        square(std::min(size, contest_size));
    if (size > contest_size)
        return text + "\nand on traps and seeded boards up to " + square(size) +
               ".\n";
    return text + ".\nSome wrong methods get this far. If your program takes "
                  "larger boards,\ntry --max-size 6.\n";
}

std::string wrong_answer(const Trial& trial, const Evidence& evidence) {
    if (evidence.misplaced)
        return "the counts are right, but not each alone on its line";
    if (trial.finished.ending == Ending::too_much_output)
        return "the program would not stop printing, and was ended at " +
               std::to_string(max_output >> 20) + " MiB";
    if (trial.right == trial.boards.size())
        return "the program printed an extra line, '" +
               clipped(trial.answers.back(), 40) + "'";
    const std::string best =
        "the best count is " + std::to_string(trial.counts[trial.right]);
    const std::string where =
        trial.boards.size() == 1
            ? ""
            : "for board " + std::to_string(trial.right + 1) + " ";
    if (trial.right == trial.answers.size())
        return where + "the program printed nothing, but " + best;
    const std::string& answer = trial.answers[trial.right];
    return where + "the program printed " +
           (is_number(answer) ? answer : "'" + clipped(answer, 40) + "'") +
           ", but " + best;
}

std::string headline(const Trial& trial, const Findings& findings) {
    std::ostringstream text;
    const int code = trial.finished.code;
    if (trial.verdict == Verdict::wrong_answer)
        text << "Wrong answer: " << wrong_answer(trial, findings.evidence);
    else if (trial.verdict == Verdict::timeout)
        text << "Timeout: the program was still running after "
             << findings.subject.seconds << " s, in two runs";
    else if (trial.finished.ending == Ending::signalled)
        text << "Crash: the program was ended by signal " << code << " ("
             << strsignal(code) << ")";
    else
        text << "Crash: the program exited with status " << code;
    return text.str() + ".\n";
}

/// The board, and beside it a best placement.
std::string drawing(const Board& board) {
    const Placement best = solve(board).placement;
    std::istringstream plain(to_text(board));
    std::istringstream placed(to_text(board, best));
    const auto line = [&](std::string left, const std::string& right) {
        left.resize(std::max(board.columns(), 5) + 4, ' ');
        return "  " + left + right + "\n";
    };
    std::string text = "\n" + line("board", "a best placement: " +
                                                std::to_string(best.size()));
    for (std::string left, right; plain >> left && placed >> right;)
        text += line(left, right);
    return text;
}

std::string drawings(const Boards& boards) {
    if (boards.size() > most_boards_drawn) return "";
    std::string text;
    for (const Board& board : boards)
        text += drawing(board);
    return text;
}

/// Writes a file that did not exist before. Throws if it cannot.
std::string save(const std::string& input) {
    constexpr std::string_view ending = ".txt";
    std::string path =
        std::filesystem::temp_directory_path() / "firenet-input-XXXXXX";
    path += ending;
    const int file = mkstemps(path.data(), ending.size());
    if (file < 0) throw std::runtime_error(path);
    close(file);
    write_file(path, input);
    return path;
}

constexpr std::ptrdiff_t lines_to_name_a_file = 4;

/// The input itself if it fits in `room` lines, and otherwise where it is.
std::string way_to_repeat(const Boards& boards, std::ptrdiff_t room) {
    const std::string input = input_of(boards);
    const std::string lead = "\nTo see it again, give the program ";
    std::string whole = lead + "this input:\n\n" + input;
    if (lines_in(whole) <= room) return whole;
    try {
        return lead + "this file on standard input:\n\n" +
               printable(save(input)) + "\n";
    } catch (const std::runtime_error&) {
        return "\nThe input is too long to show, and could not be saved in the "
               "temporary folder.\n--json prints it.\n";
    }
}

} // namespace

std::string as_text(const Findings& findings) {
    if (!findings.failure) return acceptance(findings);
    const Trial& trial = *findings.failure;
    const Evidence& evidence = findings.evidence;
    std::string top = headline(trial, findings);
    const std::string words =
        end_of_errors(trial.finished.errors) + "\n" + advice(trial, evidence);
    const std::string picture = evidence.misplaced
                                    ? start_of_output(trial.finished.output)
                                    : drawings(trial.boards);
    if (lines_in(top + picture + words) + lines_to_name_a_file <= most_lines)
        top += picture;
    return top + words +
           way_to_repeat(trial.boards, most_lines - lines_in(top + words));
}

} // namespace firenet::cli::judge
