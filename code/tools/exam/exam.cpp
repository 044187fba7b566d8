#include "tools/exam/exam.hpp"

#include "cli/system/exit_status.hpp"
#include "cli/system/text.hpp"

#include <algorithm>
#include <array>
#include <random>
#include <set>

namespace firenet::exam {
namespace {

bool is_named(const Topic& topic, const std::string& word) {
    if (word == topic.name || word == topic.page) return true;
    const std::size_t dash = word.find('-');
    std::int64_t first = 0;
    std::int64_t last = 0;
    // Without a dash, both are the whole word.
    if (cli::read_number(word.substr(0, dash), first) ||
        cli::read_number(word.substr(dash + 1), last))
        return false;
    return 1 <= first && first <= topic.chapter() && topic.chapter() <= last &&
           last <= problems::exam::topics().back().chapter();
}

/// The standard fixes what seed_seq gives, so it is the same everywhere.
std::uint64_t seed_for(std::uint64_t seed, const Topic& topic,
                       std::uint64_t draw) {
    std::vector<std::uint64_t> words{seed & 0xffffffff, seed >> 32, draw};
    words.insert(words.end(), topic.name.begin(), topic.name.end());
    std::array<std::uint32_t, 2> halves{};
    std::seed_seq(words.begin(), words.end())
        .generate(halves.begin(), halves.end());
    return std::uint64_t{halves[0]} << 32 | halves[1];
}

/// All that a question shows of its input.
std::string input_of(const Question& question) {
    std::string all = question.text + to_json({question.figure});
    for (const problems::exam::Grid& grid : question.data) {
        all += cli::table_row(grid.head);
        for (const auto& row : grid.rows)
            all += cli::table_row(row);
    }
    return all;
}

} // namespace

std::vector<Topic> choose_topics(const std::vector<std::string>& words) {
    const std::vector<Topic>& all = problems::exam::topics();
    for (const std::string& word : words)
        if (std::none_of(all.begin(), all.end(), [&](const Topic& topic) {
                return is_named(topic, word);
            }))
            throw cli::Failure(cli::bad_input,
                               "'" + word + "' is not a chapter from 1 to " +
                                   std::to_string(all.back().chapter()) +
                                   ", a range such as 1-6, or a question's "
                                   "name. ./course exam --list shows them.");
    std::vector<Topic> chosen;
    for (const Topic& topic : all)
        if (words.empty() || std::any_of(words.begin(), words.end(),
                                         [&](const std::string& word) {
                                             return is_named(topic, word);
                                         }))
            chosen.push_back(topic);
    return chosen;
}

Exam set_exam(std::uint64_t seed, std::vector<Topic> topics,
              std::int64_t copies) {
    if (copies < 1 || copies > most_copies)
        throw cli::Failure(copies < 1 ? cli::bad_input : cli::over_limit,
                           "--copies must be from 1 to " +
                               std::to_string(most_copies) + ".");
    if (const auto total = copies * std::ssize(topics); total > most_questions)
        throw cli::Failure(cli::over_limit,
                           std::to_string(copies) + " copies of " +
                               std::to_string(topics.size()) +
                               " questions make " + cli::grouped(total) +
                               ", and the limit is " +
                               cli::grouped(most_questions) +
                               ". Ask for fewer copies or fewer chapters.");
    Exam exam{seed, std::move(topics)};
    exam.copies.resize(copies);
    for (const Topic& topic : exam.topics) {
        std::set<std::string> used;
        for (std::uint64_t draw = 0; used.size() < exam.copies.size(); ++draw) {
            if (draw == std::uint64_t{20} * most_copies)
                throw cli::Failure(
                    cli::over_limit,
                    "The question " + topic.name + " has only " +
                        std::to_string(used.size()) +
                        " different inputs. Ask for fewer copies.");
            Question question = topic.set(seed_for(seed, topic, draw));
            if (used.insert(input_of(question)).second)
                exam.copies[used.size() - 1].push_back(std::move(question));
        }
    }
    return exam;
}

int marks_of(const Question& question) {
    int marks = 0;
    for (const problems::exam::Part& part : question.parts)
        marks += part.marks;
    return marks;
}

std::string list_of(const std::vector<Topic>& topics) {
    const auto line = [](std::string chapter, std::string name,
                         std::string marks, const std::string& title) {
        chapter.resize(9, ' ');
        name.resize(std::max<std::size_t>(16, name.size() + 1), ' ');
        marks.resize(7, ' ');
        return chapter + name + marks + title + "\n";
    };
    std::string text = line("chapter", "name", "marks", "question");
    for (const Topic& topic : topics)
        text += line(std::to_string(topic.chapter()), topic.name,
                     std::to_string(marks_of(topic.set(0))), topic.title);
    return text;
}

} // namespace firenet::exam
