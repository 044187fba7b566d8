#include "tools/grader/class/workshop.hpp"

#include "tools/grader/compiler.hpp"
#include "tools/grader/run_checks.hpp"

namespace firenet::exercises {
namespace {

using Words = std::vector<std::string>;

/// The command with more arguments, ahead of its own.
Words with(Words command, const Words& more) {
    command.insert(command.begin() + 1, more.begin(), more.end());
    return command;
}

} // namespace

Workshop::Workshop(const Course& course, const std::vector<Exercise>& exercises)
    : course_(course), scratch_(course.build / "exercises") {
    const Part* last = parts.data();
    for (const Exercise& exercise : exercises)
        last = std::max(last, &course.part_of(exercise));
    build_checks(course, *last);
    const Words recipe =
        paragraphs(cli::read_file(course.build / "exercises/recipe.txt"));
    compile_ = lines_of(recipe.at(0));
    vet_ = lines_of(recipe.at(1));
    link_ = lines_of(recipe.at(2 + (last - parts.data())));
    compile_.emplace_back("-pipe");
}

void Workshop::precompile_kit() {
    // Both g++ and clang look for the compiled form beside the first header
    // that they are given.
    const std::string kit = scratch_.path() / "compiled-kit.hpp";
    cli::write_file(kit, "#include \"tools/grader/checking/entry.hpp\"\n");
    const cli::Finished built = cli::run(
        {with(compile_, {"-c", "-x", "c++-header", kit, "-o", kit + ".gch"})});
    if (!built.succeeded())
        throw cli::Failure(cli::bad_input,
                           built.errors + "The kit does not compile.");
    compile_.insert(compile_.end(), {"-include", kit});
}

Attempt Workshop::try_source(const Exercise& exercise,
                             const std::string& source) const {
    const cli::ScratchFolder bench(scratch_.path());
    const std::string file = exercise.file();
    cli::write_file(bench.path() / file, source);
    // For a file that names the kit as "../kit.hpp".
    for (const Part& part : parts)
        cli::write_file(bench.path() / part.header(), "");
    const auto step = [&](const Words& words) {
        return cli::run(bounded(words, bench.path(), 2));
    };

    Words compile = compile_;
    compile.insert(compile.end(),
                   {"-include", "entries/" + exercise.name + ".hpp", "-c", file,
                    "-o", "answer.o", "-MD", "-MF", "answer.reads"});
    const cli::Finished compiled = step(compile);
    cli::Finished built = compiled;
    if (built.succeeded())
        built = step(with(vet_, {"-DOBJECT=answer.o", "-DREADS=answer.reads",
                                 "-DRULES=" + exercise.rules}));
    if (built.succeeded())
        built = step(with(link_, {"answer.o", "-o", "answer"}));
    if (built.ending == cli::Ending::not_started)
        throw cli::Failure(cli::bad_input, "The compiler cannot be started.");
    if (!built.succeeded()) return explain_build(course_, exercise, built);

    Attempt attempt = run_checks(bench.path() / "answer", exercise, source);
    add_warnings(course_, exercise, compiled, attempt);
    return attempt;
}

} // namespace firenet::exercises
