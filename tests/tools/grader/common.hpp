// What the grader's tests share.
#pragma once

#include "support/support.hpp"
#include "tools/grader/instructor/specimens.hpp"
#include "tools/grader/run_checks.hpp"
#include "tools/grader/text.hpp"

#include <map>

#include <doctest/doctest.h>

namespace firenet::exercises {

inline const Course checkout{test::source_path("")};

/// For a test that needs a right answer, which a student copy must not have.
inline const doctest::skip needs_solutions{!checkout.has_solutions()};

inline std::string solution_of(const std::string& name) {
    return checkout.read(checkout.named(name).solution());
}

/// What the runner makes of a starting file or a variant. Each is run once, for
/// all the tests.
inline const Attempt& attempt_of(const Exercise& exercise,
                                 const Specimen& version) {
    static std::map<std::string, Attempt> attempts;
    const auto [entry, is_new] =
        attempts.try_emplace(exercise.name + "/" + version.name);
    if (is_new) {
        setenv(runner_variable, "1", 1);
        entry->second = run_checks(fs::path(EXERCISE_FOLDER) / "variants",
                                   exercise, version.source, version.name);
        unsetenv(runner_variable);
    }
    return entry->second;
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
