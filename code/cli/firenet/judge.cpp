#include "cli/firenet/commands.hpp"

#include "cli/system/files.hpp"
#include "cli/system/output.hpp"
#include "cli/judge/diagnose.hpp"
#include "cli/judge/report.hpp"
#include "cli/judge/stages.hpp"

#include <memory>

namespace firenet::cli {
namespace {

constexpr int largest_size = 1000;

struct Request {
    std::vector<std::string> command;
    std::optional<std::int64_t> max_size;
    std::optional<double> timeout;
    bool json = false;
};

judge::Findings findings_for(const Request& request) {
    const std::int64_t max_size =
        request.max_size.value_or(judge::contest_size);
    const judge::Subject subject{request.command, request.timeout.value_or(3)};
    if (subject.words.empty())
        throw Failure(bad_input, "firenet judge: name the program to test, as "
                                 "in: firenet judge -- ./a.out");
    if (max_size < 1 || max_size > largest_size)
        throw Failure(max_size < 1 ? bad_input : over_limit,
                      "firenet judge: --max-size is from 1 to " +
                          std::to_string(largest_size));
    if (subject.seconds <= 0)
        throw Failure(bad_input, "firenet judge: --timeout must be above 0");

    judge::Findings findings{subject, static_cast<int>(max_size)};
    findings.examination = judge::examine(subject, findings.max_size);
    const auto& failure = findings.examination.failure;
    if (failure && failure->verdict == judge::Verdict::wrong_answer &&
        failure->boards.size() == 1 && failure->answers.size() == 1)
        findings.likely = judge::likely_mistakes(subject, failure->boards[0],
                                                 findings.max_size);
    return findings;
}

} // namespace

Program judge_command() {
    const auto request = std::make_shared<Request>();
    return {"judge",
            "Tests your own program, and shrinks its bug to a tiny input",
            "firenet judge --max-size 6 -- python3 mine.py",
            {
                {"COMMAND", "", "After --, the program and its arguments",
                 &request->command},
                {"--max-size", "N", "The largest side to try (4)",
                 &request->max_size},
                {"--timeout", "SECONDS", "How long one run may take (3)",
                 &request->timeout},
                {"--json", "", "Print the verdict as JSON", &request->json},
            },
            [request] {
                const judge::Findings findings = findings_for(*request);
                print(request->json ? as_json(findings) : as_text(findings));
                return findings.examination.failure ? said_no : done;
            }};
}

} // namespace firenet::cli
