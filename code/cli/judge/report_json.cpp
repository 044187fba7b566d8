#include "cli/judge/judge.hpp"

#include "firenet/detail/json_writer.hpp"
#include "firenet/text/unicode.hpp"

#include <array>

namespace firenet::cli::judge {
namespace {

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

} // namespace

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
             {"mistakes", json::array(findings.evidence.alike, name)}});
    return json::object_of(members) + "\n";
}

} // namespace firenet::cli::judge
