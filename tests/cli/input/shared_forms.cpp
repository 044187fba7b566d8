// Other people's files, which stay outside the project. These tests run when
// FIRENET_SHARED names the folder that holds input-forms/ and boards/siblings/.
#include "../programs.hpp"

#include <map>

using namespace firenet;
using namespace firenet::test;
namespace fs = std::filesystem;

namespace {

std::vector<fs::path> inputs_in(const std::string& folder) {
    std::vector<fs::path> paths;
    for (const auto& entry : fs::directory_iterator(shared() / folder))
        if (entry.path().extension() == ".in") paths.push_back(entry.path());
    REQUIRE(!paths.empty());
    return paths;
}

std::string counts_for(fs::path input) {
    return cli::read_file(input.replace_extension(".out"));
}

bool is_exact_solver(const std::string& command) {
    return command == "firenet solve" ||
           (command.starts_with("ch") && chapter_can(command, detail::exact));
}

/// The output without the board's place, which a page of `explain` has.
std::string placeless(std::string output) {
    const std::size_t at = output.find("stdin");
    if (at != std::string::npos) output.erase(at, output.find('"', at) - at);
    return output;
}

} // namespace

TEST_CASE("every program reads each shared form as it reads the clean file" *
          doctest::skip(shared().empty())) {
    const Desk desk;
    for (const std::string& command : readers()) {
        const cli::Finished clean = desk.sh(
            command + " < \"$1\"", shared() / "input-forms/accept/clean.in");
        for (const fs::path& input : inputs_in("input-forms/accept")) {
            const cli::Finished finished =
                desk.sh(command + " < \"$1\"", input);
            INFO(command, " ", input.string());
            CHECK(finished.errors.empty());
            CHECK(finished.code == clean.code);
            CHECK((placeless(finished.output) == placeless(clean.output)));
            if (is_exact_solver(command))
                CHECK(finished.output == counts_for(input));
        }
    }
}

TEST_CASE("every program refuses each shared bad form, with its place" *
          doctest::skip(shared().empty())) {
    const Desk desk;
    for (const std::string& command : readers()) {
        for (const fs::path& input : inputs_in("input-forms/refuse")) {
            const cli::Finished finished = desk.sh(command + " \"$1\"", input);
            INFO(command, " ", input.string());
            CHECK(finished.code == (input.stem() == "huge-size" ? 3 : 2));
            CHECK(finished.errors.starts_with(input.string() + ":"));
            CHECK(!has(finished.errors, "cannot read"));
        }
    }
}

TEST_CASE("every program reads the sibling problems, given their symbols" *
          doctest::skip(shared().empty())) {
    const std::map<std::string, std::string> options{
        {"abc274-g", ""},
        {"poj-2226", "--open '*' --wall ."},
        {"zoj-1654", "--open o --wall '#' --pit '*'"},
        {"ceoi-2002-guards", "--open 0 --pit 1 --wall 2"}};
    const Desk desk;
    for (const std::string& command : readers()) {
        for (const auto& sibling : options) {
            const fs::path input =
                shared() / "boards/siblings" / (sibling.first + ".in");
            const cli::Finished finished =
                desk.sh(command + " \"$1\" " + sibling.second, input);
            INFO(command, " ", input.string());
            CHECK(finished.errors.empty());
            CHECK(!finished.output.empty());
            if (is_exact_solver(command))
                CHECK(finished.output == counts_for(input));
            if (!sibling.second.empty())
                CHECK(has(desk.sh(command + " \"$1\"", input).errors,
                          "--open, --wall and --pit"));
        }
    }
}
