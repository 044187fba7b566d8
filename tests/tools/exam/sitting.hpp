// Reads a question as a student does, from its picture and tables, and a key as
// a marker does. The checkers use nothing of the library's algorithms.
#pragma once

#include "tools/exam/exam.hpp"

#include <algorithm>
#include <doctest/doctest.h>
#include <map>
#include <numeric>
#include <set>

namespace firenet::sitting {

using exam::Question;
using problems::exam::Grid, problems::exam::Row;
using Words = std::vector<std::string>;
using WordSet = std::set<std::string>;
using Ints = std::vector<int>;

/// A topic's questions for many seeds.
inline const std::vector<Question>& sittings(const std::string& name) {
    constexpr int seeds = 30;
    static std::map<std::string, std::vector<Question>> made;
    std::vector<Question>& questions = made[name];
    const exam::Topic topic = exam::choose_topics({name}).at(0);
    while (questions.size() < seeds)
        questions.push_back(topic.set(questions.size()));
    return questions;
}

inline int count_of(const auto& items) {
    return static_cast<int>(items.size());
}
inline bool is_within(int number, int least, int most) {
    return least <= number && number <= most;
}
inline WordSet as_set(const Words& words) {
    return {words.begin(), words.end()};
}

inline Words split(const std::string& text, const std::string& between) {
    Words pieces;
    for (std::size_t from = 0; from <= text.size();) {
        const std::size_t end = std::min(text.find(between, from), text.size());
        pieces.push_back(text.substr(from, end - from));
        from = end + between.size();
    }
    return pieces;
}

/// The runs of letters and digits. `none` has none.
inline Words tokens(const std::string& text) {
    Words all{""};
    for (const unsigned char letter : text)
        if (letter < 128 && std::isalnum(letter) != 0)
            all.back() += static_cast<char>(letter);
        else
            all.emplace_back();
    std::erase(all, "");
    std::erase(all, "none");
    return all;
}

inline Ints numbers(const std::string& text) {
    Ints all;
    for (std::size_t at = text.find_first_of("0123456789");
         at != std::string::npos; at = text.find_first_of("0123456789", at)) {
        const bool negative = text.substr(0, at).ends_with("−");
        std::size_t length = 0;
        all.push_back(std::stoi(text.substr(at), &length) *
                      (negative ? -1 : 1));
        at += length;
    }
    return all;
}

/// The numbers of a row, after its title.
inline Ints numbers(const Row& row) {
    Ints all;
    for (std::size_t at = 1; at < row.size(); ++at)
        all.push_back(numbers(row[at]).at(0));
    return all;
}

inline const std::string& answer(const Question& question, char part) {
    return question.parts.at(part - 'a').answer;
}
inline const std::vector<Row>& table(const Question& question, char part) {
    return question.parts.at(part - 'a').table.rows;
}
/// An answer's first sentence.
inline std::string opening(const Question& question, char part) {
    return split(answer(question, part), ". ")[0];
}

} // namespace firenet::sitting
