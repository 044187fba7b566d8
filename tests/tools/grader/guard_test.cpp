// What keeps a verdict honest: the files that a compiler may read, and a guard
// that stands before any of the learner's code runs.
#include "common.hpp"

using namespace firenet;
using namespace firenet::exercises;

namespace {

/// The steps of Recipe.cmake, on a file in a folder with an awkward name.
struct Bench {
    using Words = std::vector<std::string>;

    cli::ScratchFolder scratch;
    fs::path folder = scratch.path() / "my [1] caf\xc3\xa9 #2; $x/code";
    Words recipe =
        paragraphs(cli::read_file(fs::path(EXERCISE_FOLDER) / "recipe.txt"));

    Bench() {
        for (const char* path :
             {"checks/a/solution.cpp", "checks/a/start.txt", "b.inc", "B.CPP",
              "c.cpp.saved-1", "my notes.hpp", "x.cpp y.hpp", "x.cpp.d/z.hpp"})
            cli::write_file(folder / path, "\n");
    }

    void must_run(const Words& words) const {
        const cli::Finished run = cli::run({.words = words, .folder = folder});
        REQUIRE_MESSAGE(run.succeeded(), run.errors);
    }

    void compile(const std::string& source, const Words& more = {}) const {
        cli::write_file(folder / "mine.cpp", source + "\n");
        Words words = lines_of(recipe[0]);
        words.insert(words.end(), more.begin(), more.end());
        words.insert(words.end(), {"-I", folder, "-c", folder / "mine.cpp",
                                   "-o", "mine.o", "-MD", "-MF", "mine.reads"});
        must_run(words);
    }

    /// The files for which the source is refused.
    std::string refused_in(const std::string& source) const {
        compile(source);
        Words words = lines_of(recipe[1]);
        words.insert(words.begin() + 1,
                     {"-DOBJECT=mine.o", "-DREADS=mine.reads", "-DRULES="});
        const cli::Finished run = cli::run({.words = words, .folder = folder});
        if (run.succeeded()) return "";
        const std::string line = lines_of(run.errors).at(0);
        return line.substr(line.find(": ") + 2);
    }
};

} // namespace

TEST_CASE_FIXTURE(Bench, "a solution is seen however it is included") {
    const std::string path = "checks/a/solution.cpp";
    const std::string quoted = '"' + path + '"';
    const std::string macros =
        "#define S(x) #x\n#define T(x) S(x)\n#define E(a, b) a##b\n";
    cli::write_file(folder / "go-between.hpp", "#include " + quoted + "\n");
    cli::write_file(folder / "quiet.hpp",
                    "#pragma GCC system_header\n#include " + quoted + "\n");
    fs::create_symlink(path, folder / "link.hpp");
    fs::create_symlink("a/solution.cpp", folder / "checks/hidden.hpp");
    fs::create_directory_symlink("checks/a", folder / "door");
    for (const std::string& source : Words{
             "#include " + quoted,
             "/**/ #include " + quoted,
             "# /*\n*/ include <" + path + ">",
             "#define ANSWER " + quoted + "\n#include ANSWER",
             macros + "#include T(checks/a/solution.E(c, pp))",
             "%:include " + quoted,
             "#inc\\\nlude \"checks/a/solution.c\\\npp\"",
             "#include \"checks/../checks/./a//solution.cpp\"",
             "#include \"" + (folder / path).string() + '"',
             "#import " + quoted,
             "#include_next " + quoted,
             "#line 1 \"other.hpp\"\n#include " + quoted,
             "#include \"go-between.hpp\"",
             "#include \"quiet.hpp\"",
             "#include \"link.hpp\"",
             "#include \"door/../hidden.hpp\"",
         })
        CHECK_MESSAGE(refused_in(source) == path, source);
}

TEST_CASE_FIXTURE(Bench, "every kind of source file is refused, by name") {
    CHECK(refused_in("#include \"checks/a/start.txt\"\n#include \"b.inc\"\n"
                     "#include \"B.CPP\"\n#include \"c.cpp.saved-1\"") ==
          "checks/a/start.txt, b.inc, B.CPP, c.cpp.saved-1");
}

TEST_CASE_FIXTURE(Bench, "a file that reads only headers is not refused") {
    const std::string line = "#include \"checks/a/solution.cpp\"\n";
    for (const std::string& source : Words{
             "// " + line,
             "/*\n" + line + "*/",
             "#if 0\n" + line + "#endif",
             "const char* text = R\"(\n" + line + ")\";",
             "#line 1 \"checks/a/solution.cpp\"\nint number;",
             "#include <cstdio>\n#include \"my notes.hpp\"",
             "#include \"x.cpp y.hpp\"\n#include \"x.cpp.d/z.hpp\"",
             "#ifndef AGAIN\n#define AGAIN\n#include \"./mine.cpp\"\n#endif",
         })
        CHECK_MESSAGE(refused_in(source) == "", source);
}

TEST_CASE_FIXTURE(Bench, "the guard is first, whatever a linker's order") {
    const std::string boast = R"(#include <cstdio>
#include <cstdlib>
int count_best_placements(const Board&) { return 0; }
int boast() { std::puts("Right on 1 case."); std::exit(0); }
)";
    const std::vector<std::pair<std::string, std::string>> early{
        // As where priorities mean nothing.
        {"int global = boast();", "-Dconstructor(priority)=unused"},
        {"template <int> int global = boast(); int* use = &global<0>;\n"
         "[[gnu::constructor]] void function() { boast(); }",
         "-w"}};
    for (const auto& [code, option] : early) {
        compile(boast + code, {option, "-include", "entries/count-best.hpp"});
        for (const bool checks_first : {false, true}) {
            // An archive that comes first supplies main(), and so the guard.
            Words link = lines_of(recipe[2]);
            Words ahead;
            for (const std::string& word : link)
                if (checks_first && word.ends_with(".a")) ahead.push_back(word);
            ahead.insert(ahead.end(), {"mine.o", "-o", "mine"});
            link.insert(link.begin() + 1, ahead.begin(), ahead.end());
            must_run(link);
            setenv(runner_variable, "1", 1);
            const Attempt attempt =
                run_checks(folder / "mine", checkout.named("count-best"), "");
            unsetenv(runner_variable);
            CHECK(attempt.fault == "calls exit()");
            CHECK(says(attempt.report, "Look at your global variables"));
        }
    }
}
