#include "cli/firenet/commands.hpp"

#include "cli/judge/judge.hpp"

namespace firenet::cli {
namespace {

struct JudgeRequest {
    std::vector<std::string> command;
    std::optional<std::int64_t> max_size;
    std::optional<double> timeout;
    bool json = false;
};

void run_judge(const JudgeRequest& request) {
    constexpr int largest_size = 1000;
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

    const auto findings = judge::examine(subject, static_cast<int>(max_size));
    print(request.json ? as_json(findings) : as_text(findings));
    if (findings.failure) throw Failure(said_no);
}

} // namespace

void add_judge(CLI::App& firenet) {
    CLI::App& app = *firenet.add_subcommand(
        "judge", "Tests your own program, and shrinks its bug to a tiny input");
    app.footer("firenet judge --max-size 6 -- python3 mine.py");
    const auto request = std::make_shared<JudgeRequest>();
    app.add_option("COMMAND", request->command,
                   "After --, the program and its arguments");
    add_number(app, "--max-size", request->max_size,
               "The largest side to try (4)");
    add_number(app, "--timeout", request->timeout,
               "How long one run may take (3)")
        ->type_name("SECONDS");
    app.add_flag("--json", request->json, "Print the verdict as JSON");
    app.callback([request] { run_judge(*request); });
}

} // namespace firenet::cli
