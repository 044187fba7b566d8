#include "tools/grader/instructor/export.hpp"

#include "cli/system/output.hpp"
#include "tools/grader/commands.hpp"

#include <algorithm>
#include <array>

namespace firenet::exercises {
namespace {

/// All that the course has at its top level. The history, the builds and an
/// instructor's own files are left behind by not being named.
constexpr std::array top_level{"README.md",
                               "LICENSE",
                               "course",
                               "CMakeLists.txt",
                               "CMakePresets.json",
                               "Doxyfile",
                               "chapters",
                               "code",
                               "figures",
                               "tests",
                               ".ci",
                               ".clang-format",
                               ".clang-tidy",
                               ".gitignore",
                               ".gitattributes",
                               ".github",
                               ".devcontainer"};

bool is_top_level(const std::string& name) {
    return std::count(top_level.begin(), top_level.end(), name) > 0;
}

/// The leavings of editors and tools, which may hold answers. Hidden files
/// count, except for settings of the kinds that the top level has.
bool is_litter(const fs::path& path) {
    const std::string name = path.filename();
    return (name.starts_with('.') && !is_top_level(name)) ||
           name.starts_with('#') || name.ends_with('~') ||
           name.ends_with(".orig") || name.ends_with(".bak") ||
           name == "node_modules" || name == "__pycache__";
}

void copy_tree(const fs::path& root, const fs::path& relative,
               const fs::path& target) {
    // Of these, only the files that copy_course() names go along, so that no
    // answer does. The last is where release 1.0 kept the solutions.
    for (const char* folder :
         {"chapters/keys", "code/exercises", "code/checks", "code/solutions"})
        if (relative == folder) return;
    // Any other workflow might publish a student's work.
    if (relative.parent_path() == ".github/workflows" &&
        relative.filename() != "test.yml")
        return;
    const fs::path source = root / relative;
    if (fs::is_symlink(source)) {
        cli::complain("Left out the link " + relative.string());
    } else if (fs::is_directory(source)) {
        fs::create_directory(target / relative);
        for (const auto& entry : fs::directory_iterator(source))
            if (!is_litter(entry.path()))
                copy_tree(root, relative / entry.path().filename(), target);
    } else if (fs::is_regular_file(source)) {
        fs::copy_file(source, target / relative);
    }
}

void unlist_keys(const fs::path& contents) {
    if (!fs::exists(contents)) return;
    std::string kept;
    for (const std::string& line : lines_of(cli::read_file(contents)))
        if (!line.starts_with("keys/")) kept += line + "\n";
    cli::write_file(contents, kept);
}

std::string first_hints(const std::string& hints, std::int64_t count) {
    std::string kept;
    for (const std::string& hint : paragraphs(hints))
        if (count-- > 0) kept += (kept.empty() ? "" : "\n") + hint;
    return kept;
}

} // namespace

void copy_course(const Course& course, const fs::path& target,
                 std::int64_t hints) {
    for (const char* name : top_level)
        copy_tree(course.root, name, target);
    unlist_keys(target / "chapters/contents.txt");
    const auto copy = [&](const std::string& from, const std::string& to) {
        cli::write_file(target / to, course.read(from));
    };
    copy("code/checks/list.txt", "code/checks/list.txt");
    for (const Part& part : parts)
        copy(part.header(), part.header());
    for (const Exercise& exercise : course.exercises) {
        copy(exercise.start(), exercise.file());
        for (const std::string& path : {exercise.start(), exercise.check()})
            copy(path, path);
        cli::write_file(target / exercise.hints(),
                        first_hints(course.read(exercise.hints()), hints));
    }
}

bool is_copied(const Course& course, const fs::path& path) {
    return is_top_level(*fs::weakly_canonical(fs::absolute(path))
                             .lexically_relative(fs::canonical(course.root))
                             .begin());
}

void export_command(const Course& course, const Request& request) {
    const std::string& name = request.words[0];
    if (name.empty()) throw bad_path(name, "is no name for a folder.");
    const fs::path target = fs::weakly_canonical(fs::absolute(name));
    const bool existed = fs::exists(fs::symlink_status(target));
    if (existed && !(fs::is_directory(target) && fs::is_empty(target)))
        throw bad_path(name, "already exists. Name a new or empty folder.");
    if (is_copied(course, target))
        throw bad_path(
            name, "is inside what would be copied. Name a folder elsewhere.");
    fs::create_directories(target);
    try {
        copy_course(course, target, request.hints.value_or(INT64_MAX));
    } catch (const std::exception&) {
        cli::complain("The copy in '" + name + "' is incomplete.");
        throw;
    }
    cli::print("The student copy is in " + name +
               ". It has every exercise as it was given, with\n" +
               (request.hints == 0 ? "no hints" : "hints") +
               ", and no solutions, keys or history.\n");
}

} // namespace firenet::exercises
