// ./course export --gradescope
#include "cli/system/output.hpp"
#include "cli/system/process.hpp"
#include "tools/grader/commands.hpp"
#include "tools/grader/instructor/export.hpp"

namespace firenet::exercises {
namespace {

/// Returns the bytes of a zip file, which it makes in the scratch folder.
std::string autograder_zip(const Course& course, const std::string& arguments,
                           const fs::path& scratch) {
    fs::create_directory(scratch / "course");
    copy_course(course, scratch / "course", 0);
    cli::write_file(scratch / "arguments.txt", arguments);
    for (const fs::path script : {"setup.sh", "run_autograder"}) {
        cli::write_file(scratch / script,
                        course.read("code/tools/grader/gradescope/" +
                                    script.stem().string() + ".sh"));
        fs::permissions(scratch / script, fs::perms{0755});
    }
    // A zip file has local times. In another time zone today's might lie in
    // the future, and then Make would build everything for each submission.
    const cli::Finished packed = cli::run(
        {.words = {FIRENET_CMAKE, "-E", "tar", "cf", "all.zip", "--format=zip",
                   "--mtime=2020-01-01 UTC", "setup.sh", "run_autograder",
                   "arguments.txt", "course"},
         .folder = scratch});
    if (!packed.succeeded())
        throw cli::Failure(cli::bad_input,
                           packed.errors + "CMake cannot write the zip file.");
    return cli::read_file(scratch / "all.zip");
}

} // namespace

void gradescope_command(const Course& course, const Request& request) {
    const std::string name = request.gradescope.value_or("");
    if (!name.ends_with(".zip")) throw bad_path(name, "does not end in .zip.");
    if (fs::exists(fs::symlink_status(name)))
        throw bad_path(name,
                       "already exists. Remove it, or name another file.");
    if (is_copied(course, name))
        throw bad_path(name,
                       "would go into student copies. Name a file elsewhere.");

    const std::vector<Exercise> exercises = course.chosen(request.words);
    std::string arguments =
        "--seed " + std::to_string(request.seed.value_or(0)) + "\n";
    for (const Exercise& exercise : exercises)
        arguments += exercise.name + "\n";
    const cli::ScratchFolder scratch;
    cli::write_file(name, autograder_zip(course, arguments, scratch.path()));
    cli::print("The autograder is in " + name +
               ". Upload it to Gradescope, and give the\nassignment a point "
               "for each exercise: " +
               std::to_string(exercises.size()) + " in all.\n");
}

} // namespace firenet::exercises
