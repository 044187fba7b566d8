/// \file
/// Chooses an exam's questions, and sets each copy of them.
#pragma once

#include "problems/exam/question.hpp"

namespace firenet::exam {

using problems::exam::Question, problems::exam::Topic;

inline constexpr int most_copies = 200;
inline constexpr int most_questions = 1000; ///< In all copies together.

struct Exam {
    std::uint64_t seed;
    std::vector<Topic> topics;
    /// Each has a question on each topic.
    std::vector<std::vector<Question>> copies{};
};

/// The topics that some words name, in the book's order; for no words, all. A
/// word is a chapter such as `5`, `05` or `05-augmenting-paths`, a range such
/// as `1-6`, or a topic's name. Throws a Failure for any other.
std::vector<Topic> choose_topics(const std::vector<std::string>& words);

/// No two copies have the same input for a topic. A question depends only on
/// the seed, its topic and its copy's number. Throws a Failure past the limits.
Exam set_exam(std::uint64_t seed, std::vector<Topic> topics,
              std::int64_t copies);

int marks_of(const Question& question);

/// What `--list` prints.
std::string list_of(const std::vector<Topic>& topics);

} // namespace firenet::exam
