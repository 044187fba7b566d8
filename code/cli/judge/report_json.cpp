#include "cli/judge/report.hpp"

#include <nlohmann/json.hpp>

namespace firenet::cli::judge {

std::string as_json(const Findings& findings) {
    // In the order of Verdict.
    constexpr std::array names{"accepted", "wrong-answer", "timeout", "crash"};
    constexpr std::size_t most_output = 4096;
    using Json = nlohmann::ordered_json;
    const std::optional<Trial>& failure = findings.examination.failure;
    Json object;
    object["verdict"] = names[failure ? static_cast<int>(failure->verdict) : 0];
    object["passed"] = findings.examination.boards_passed;
    if (failure) {
        object["input"] = input_of(failure->boards);
        object["expected"] = failure->counts;
        object["output"] = failure->finished.output.substr(0, most_output);
        object["mistakes"] = Json::array();
        for (const Mistake* known : findings.likely)
            object["mistakes"].push_back(std::string(known->name));
    }
    return object.dump(-1, ' ', false, Json::error_handler_t::replace) + "\n";
}

} // namespace firenet::cli::judge
