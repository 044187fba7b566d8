#include "tools/grader/course.hpp"

namespace firenet::exercises {
namespace {

std::optional<std::string> read_if_there(const fs::path& path) {
    if (!fs::is_regular_file(path)) return std::nullopt;
    return cli::read_file(path);
}

fs::path note_path(const Course& course, const std::string& name) {
    return course.build / "exercises/notes" / name;
}

} // namespace

const Exercise& Course::named(const std::string& name) const {
    std::string names;
    for (const Exercise& exercise : exercises) {
        // The path of its file will do too, since a shell can complete that.
        if (exercise.name == fs::path(name).stem()) return exercise;
        names += "\n  " + exercise.name;
    }
    throw cli::Failure(cli::bad_input,
                       "There is no exercise called '" + name +
                           "'. ./course list shows them all:" + names);
}

const Exercise& Course::current() const {
    const auto name = note("current");
    for (const Exercise& exercise : exercises)
        if (exercise.name == name) return exercise;
    return exercises.front();
}

const Exercise* Course::next_unsolved() const {
    const std::size_t first = &current() - exercises.data();
    for (std::size_t i = 0; i < exercises.size(); ++i) {
        const Exercise& exercise = exercises[(first + i) % exercises.size()];
        if (!is_solved(exercise)) return &exercise;
    }
    return nullptr;
}

std::optional<std::string> Course::text_of(const Exercise& exercise) const {
    return read_if_there(root / exercise.file());
}

bool Course::is_solved(const Exercise& exercise) const {
    const auto passed = note(exercise.name + ".passed");
    return passed && passed == text_of(exercise);
}

std::optional<std::string> Course::note(const std::string& name) const {
    return read_if_there(note_path(*this, name));
}

void Course::set_note(const std::string& name, const std::string& text) const {
    cli::write_file(note_path(*this, name), text);
}

void Course::drop_note(const std::string& name) const {
    fs::remove(note_path(*this, name));
}

} // namespace firenet::exercises
