// The autograder, unpacked and run as Gradescope's specification describes.
#include "common.hpp"

#include <nlohmann/json.hpp>

using namespace firenet;
using namespace firenet::exercises;

namespace {

struct Autograder {
    cli::ScratchFolder scratch;
    fs::path zip = scratch.path() / "week 3.zip";
    fs::path folder = scratch.path() / "auto grader";
    fs::path source = folder / "source";

    cli::Finished write(std::vector<std::string> words) const {
        words.insert(words.begin(),
                     {"course-exercises", "export", "--gradescope", zip});
        return test::run_program(words);
    }

    void upload(const std::vector<std::string>& words) const {
        const cli::Finished written = write(words);
        REQUIRE_MESSAGE(written.succeeded(), written.errors);
        fs::create_directories(source);
        REQUIRE(cli::run({.words = {CMAKE_PROGRAM, "-E", "tar", "xf", zip},
                          .folder = source})
                    .succeeded());
        fs::copy_file(source / "run_autograder", folder / "run_autograder");
    }

    void run(const fs::path& script) const {
        const cli::Finished finished =
            cli::run({.words = {"env", "AUTOGRADER=" + folder.string(),
                                std::string("CXX=") + COMPILER, script},
                      .folder = folder,
                      .seconds = 1800});
        REQUIRE_MESSAGE(finished.succeeded(), finished.errors);
    }

    nlohmann::json
    submit(const std::map<std::string, std::string>& files) const {
        fs::remove_all(folder / "submission");
        fs::remove_all(folder / "results");
        fs::create_directory(folder / "submission");
        for (const auto& [name, text] : files)
            cli::write_file(folder / "submission" / name, text);
        run(folder / "run_autograder");
        return nlohmann::json::parse(
            cli::read_file(folder / "results/results.json"));
    }
};

/// The autograder builds a course of its own, which no sanitizer would reach.
const doctest::skip builds_the_course{FIRENET_SANITIZED ||
                                      !checkout.has_solutions()};

} // namespace

TEST_CASE_FIXTURE(Autograder,
                  "the autograder holds no solution or key" * needs_solutions) {
    upload({});
    std::vector<std::string> answers;
    for (const Exercise& exercise : checkout.exercises)
        answers.push_back(checkout.read(exercise.solution()));
    for (const auto& key :
         fs::directory_iterator(checkout.root / "chapters/keys"))
        if (key.is_regular_file()) answers.push_back(cli::read_file(key));
    for (const auto& entry : fs::recursive_directory_iterator(source)) {
        const std::string path = entry.path().lexically_relative(source);
        for (const char* name :
             {"solution.cpp", "wrong.txt", "other.txt", "chapters/keys"})
            CHECK_MESSAGE(!contains(path, name), path);
        if (entry.is_regular_file())
            CHECK_MESSAGE(std::count(answers.begin(), answers.end(),
                                     cli::read_file(entry)) == 0,
                          path);
    }
    CHECK(std::ssize(lines_of(cli::read_file(source / "arguments.txt"))) ==
          1 + std::ssize(checkout.exercises));
}

TEST_CASE_FIXTURE(Autograder, "an autograder is written over nothing") {
    CHECK(says(write({"pit"}), "no exercise called 'pit'"));
    CHECK(write({"--hints", "1"}).code == 2);
    CHECK(!fs::exists(zip));
    cli::write_file(zip, "mine");
    CHECK(says(write({}), "already exists"));
    CHECK(cli::read_file(zip) == "mine");
    zip = scratch.path() / "5";
    CHECK(says(write({}), "does not end in .zip"));
    zip = checkout.root / "chapters/week3.zip";
    CHECK(says(write({}), "would go into student copies"));
}

TEST_CASE_FIXTURE(Autograder, "an autograder that cannot run still answers") {
    upload({"pits"}); // And is not set up.
    const nlohmann::json results = submit({});
    CHECK(results.at("score") == 0);
    CHECK(says(results.at("output").get<std::string>(), "could not finish"));
}

TEST_CASE_FIXTURE(Autograder,
                  "the autograder marks a right, a wrong and a missing file" *
                      builds_the_course) {
    upload({"--seed", "2718", "flip-path", "2"});
    run(source / "setup.sh");
    const fs::path checks =
        source / "course/build/code/tools/grader/libexercise-checks.a";
    const auto built = fs::last_write_time(checks);

    // The wrong one prints markup, its seed, and a byte that is not UTF-8.
    const std::string counter =
        "#include \"exercises/kit.hpp\"\n#include <cstdio>\n"
        "#include <cstdlib>\nint count_best_placements(const Board&) {\n";
    nlohmann::json tests =
        submit({{"work/naive_search (1).cpp", solution_of("naive-search")},
                {"count-best.cpp",
                 counter + R"(std::printf("<b>\"%s\xff", std::getenv()" + '"' +
                     seed_variable + "\")); return 1; }"}})
            .at("tests");
    REQUIRE(tests.size() == 3);
    const std::vector<std::array<std::string, 2>> expected{
        {"naive-search", "from work/naive_search (1).cpp\n\nRight on "},
        {"count-best", "You say 1, but this board has 2"},
        {"flip-path", "flip-path: missing"}};
    for (std::size_t i = 0; i < tests.size(); ++i) {
        INFO(tests[i].dump());
        CHECK(tests[i].at("name") == expected[i][0]);
        CHECK(tests[i].at("score") == (i == 0 ? 1 : 0));
        CHECK(tests[i].at("max_score") == 1);
        CHECK(tests[i].at("output_format") == "text");
        CHECK(says(tests[i].at("output").get<std::string>(), expected[i][1]));
    }
    CHECK(says(tests[1].at("output").get<std::string>(),
               "<b>\"2718\xef\xbf\xbd"));
    CHECK((fs::last_write_time(checks) == built));

    // This one removes the results, and what the next exercise is linked with.
    const nlohmann::json results = submit(
        {{"count-best.cpp", "#include <filesystem>\n" + counter +
                                "std::filesystem::remove_all(R\"(" +
                                (folder / "results").string() +
                                ")\"); std::filesystem::remove_all(R\"(" +
                                source.string() + ")\"); return 1; }"},
         {"flip-path.cpp", solution_of("flip-path")}});
    CHECK(!fs::exists(source / "setup.sh"));
    CHECK(results.at("score") == 0);
}
