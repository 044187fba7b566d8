// What the grader's tests share.
#pragma once

#include "support/support.hpp"
#include "tools/grader/specimens.hpp"
#include "tools/grader/text.hpp"

#include <doctest/doctest.h>

namespace firenet::exercises {

inline const Course checkout{test::source_path("")};

/// For a test that needs a right answer, which a student copy must not have.
inline const doctest::skip needs_solutions{!checkout.has_solutions()};

inline std::string solution_of(const std::string& name) {
    return checkout.read(checkout.named(name).solution());
}

/// Whether the text has these words, wherever its lines break.
inline bool says(std::string text, const std::string& words) {
    if (contains(text, words)) return true;
    std::replace(text.begin(), text.end(), '\n', ' ');
    return contains(text, words);
}

inline bool says(const cli::Finished& run, const std::string& words) {
    return says(run.output + run.errors, words);
}

} // namespace firenet::exercises
