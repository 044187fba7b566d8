#include "cli/judge/judge.hpp"

#include "firenet/detail/json_writer.hpp"
#include "firenet/solve.hpp"
#include "firenet/text/diagnostic.hpp"
#include "firenet/text/unicode.hpp"
#include "firenet/text/write.hpp"

#include <algorithm>
#include <cstring>
#include <sstream>

namespace firenet::cli::judge {
namespace {

constexpr std::size_t most_boards_drawn = 4;
constexpr int widest_board_drawn = 36;

std::string square(int side) {
    return std::to_string(side) + "x" + std::to_string(side);
}

std::string clipped(const std::string& line, std::size_t most) {
    return printable(line.substr(0, most)) +
           (line.size() > most ? "[...]" : "");
}

/// A program may print any bytes. Each that is no character becomes U+FFFD.
std::string as_utf8(std::string_view bytes) {
    std::string valid;
    while (!bytes.empty()) {
        const std::size_t before = bytes.size();
        const char32_t character = text::take_character(bytes);
        const bool is_stray = character >= 0x80 && before - bytes.size() == 1;
        text::append_character(valid,
                               is_stray ? text::no_character : character);
    }
    return valid;
}

bool is_count(const std::string& answer) {
    return !answer.empty() && answer.size() < 10 &&
           answer.find_first_not_of("0123456789") == std::string::npos &&
           (answer == "0" || answer[0] != '0');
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

std::string wrong_answer(const Trial& trial) {
    if (trial.finished.ending == Ending::too_much_output)
        return "the program would not stop printing";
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
           (is_count(answer) ? answer : "'" + clipped(answer, 40) + "'") +
           ", but " + best;
}

std::string headline(const Trial& trial, const Subject& subject) {
    std::ostringstream text;
    const int code = trial.finished.code;
    if (trial.verdict == Verdict::wrong_answer)
        text << "Wrong answer: " << wrong_answer(trial);
    else if (trial.verdict == Verdict::timeout)
        text << "Timeout: the program was still running after "
             << subject.seconds << " s";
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

std::string last_errors(const std::string& errors) {
    constexpr std::size_t most_bytes = 2000;
    constexpr std::size_t most_lines = 8;
    std::istringstream tail(
        errors.substr(errors.size() - std::min(errors.size(), most_bytes)));
    std::vector<std::string> lines;
    for (std::string line; std::getline(tail, line);) {
        if (line.ends_with('\r')) line.pop_back();
        lines.push_back("  " + clipped(line, 200) + "\n");
    }
    std::string text;
    for (auto at = lines.size() - std::min(lines.size(), most_lines);
         at < lines.size(); ++at)
        text += lines[at];
    return text.empty() ? "" : "\nIts standard error ended with:\n" + text;
}

/// What to look at, when no known mistake fits.
std::string hint(const Trial& trial) {
    const int side = trial.boards.back().rows();
    if (trial.finished.ending == Ending::too_much_output)
        return "Does its loop stop at the final 0?";
    if (trial.boards.size() > 1)
        return "It takes " + counted(std::ssize(trial.boards), "board") +
               " in a row to show this. Does the program go on to\nthe final "
               "0, "
               "and clear all that it keeps from one board to the next?";
    if (trial.verdict == Verdict::timeout)
        return side > contest_size
                   ? "Either a loop never ends, or the method is too slow for "
                     "this size.\n--timeout gives it longer."
                   : "Look for a loop that never ends. Does it stop at the "
                     "final 0?";
    if (trial.verdict == Verdict::crash) {
        if (trial.finished.ending != Ending::signalled)
            return "A judge takes any status but 0 for a crash.";
        return side > contest_size
                   ? "Are its arrays large enough for " + square(side) + "?"
                   : "Look for an index outside an array, or recursion that "
                     "never ends.";
    }
    if (trial.answers.size() != 1 || !is_count(trial.answers[0]))
        return "Print one count for each board, on a line of its own, and "
               "nothing else.\nNotes can go to standard error.";
    if (std::stoi(trial.answers[0]) > trial.counts[0])
        return "No legal placement has that many. Print the program's own: do "
               "two of its\nblockhouses see each other, or is one on a wall?";
    return "That is too few. Follow the program by hand: why does it miss the "
           "placement\nabove?";
}

std::string cause(const Findings& findings) {
    if (findings.likely.empty()) return hint(*findings.failure) + "\n";
    std::string text;
    for (const Mistake* known : findings.likely)
        text += (text.empty() ? "The program seems to "
                              : "The same answers come if you ") +
                std::string(known->description) + ".\n  (" +
                std::string(known->name) + "; see chapters/" +
                std::string(known->section) + ")\n";
    return text;
}

} // namespace

std::string as_text(const Findings& findings) {
    if (!findings.failure) return acceptance(findings);
    const Trial& trial = *findings.failure;
    std::string text = headline(trial, findings.subject);
    for (const Board& board : trial.boards)
        if (trial.boards.size() <= most_boards_drawn &&
            board.columns() <= widest_board_drawn)
            text += drawing(board);
    return text + last_errors(trial.finished.errors) + "\n" + cause(findings) +
           "\nTo see it again, give the program this input:\n\n" +
           input_of(trial.boards);
}

std::string as_json(const Findings& findings) {
    // In the order of Verdict.
    constexpr std::array names{"accepted", "wrong-answer", "timeout", "crash"};
    constexpr std::size_t most_output = 4096;
    const auto number = [](std::int64_t value) {
        return std::to_string(value);
    };
    const auto name = [](const Mistake* known) {
        return json::text(known->name);
    };
    const std::optional<Trial>& failure = findings.failure;
    const Verdict verdict = failure ? failure->verdict : Verdict::accepted;
    json::Members members{
        {"verdict", json::text(names[static_cast<int>(verdict)])},
        {"passed", number(findings.boards_passed)}};
    if (failure)
        members.insert(
            members.end(),
            {{"input", json::plain_text(input_of(failure->boards))},
             {"expected", json::array(failure->counts, number)},
             {"output", json::plain_text(as_utf8(
                            failure->finished.output.substr(0, most_output)))},
             {"mistakes", json::array(findings.likely, name)}});
    return json::object_of(members) + "\n";
}

} // namespace firenet::cli::judge
