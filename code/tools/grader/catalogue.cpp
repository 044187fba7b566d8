#include "tools/grader/catalogue.hpp"

#include <sstream>

namespace firenet::exercises {

using cli::Failure;
using cli::read_file;

std::string Exercise::file() const {
    return "code/exercises/" + std::string(chapter < 10 ? "0" : "") +
           std::to_string(chapter) + "/" + name + ".cpp";
}

std::string Exercise::original() const {
    return "code/exercises/originals/" + name + ".txt";
}

std::string Exercise::hints() const {
    return "code/exercises/hints/" + name + ".txt";
}

std::string Exercise::solution() const {
    return "code/solutions/" + name + ".cpp";
}

std::string Exercise::wrong() const {
    return "code/solutions/wrong/" + name + ".txt";
}

std::string Exercise::other() const {
    return "code/solutions/other/" + name + ".txt";
}

std::vector<Exercise> read_exercises(const fs::path& root) {
    const std::string list = "code/exercises/list.txt";
    std::istringstream lines(read_file(root / list));
    std::vector<Exercise> exercises;
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        std::istringstream words(line);
        Exercise exercise;
        if (!(words >> exercise.name) || exercise.name[0] == '#') continue;
        words >> exercise.chapter >> exercise.minutes >> exercise.section;
        for (std::string function; words >> function;)
            exercise.functions.push_back(function);
        if (exercise.functions.empty() ||
            exercise.name.find_first_not_of(
                "abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos)
            throw Failure(cli::bad_input,
                          list + ":" + std::to_string(number) +
                              ":1: expected a name-like-this, a chapter, "
                              "minutes, a section and functions\n" +
                              line);
        exercises.push_back(exercise);
    }
    if (exercises.empty())
        throw Failure(cli::bad_input, list + ": there is no exercise in it");
    return exercises;
}

std::vector<std::string> paragraphs(const std::string& text) {
    std::vector<std::string> found(1);
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        if (line.ends_with('\r')) line.pop_back();
        if (!line.empty())
            found.back() += line + "\n";
        else if (!found.back().empty())
            found.emplace_back();
    }
    if (found.back().empty()) found.pop_back();
    return found;
}

std::string task_of(const fs::path& root, const Exercise& exercise) {
    std::istringstream lines(read_file(root / exercise.original()));
    std::string task;
    for (std::string line;
         std::getline(lines, line) && line.starts_with("// ");)
        task += line.substr(task.empty() ? 3 : 2);
    std::erase(task, '\r');
    return task;
}

std::vector<Variant> variants(const fs::path& root, const Exercise& exercise,
                              const std::string& edits) {
    if (!fs::exists(root / edits)) return {};
    std::vector<Variant> found;
    for (const auto& entry : paragraphs(read_file(root / edits))) {
        Variant variant{"", "", read_file(root / exercise.solution())};
        std::istringstream lines(entry);
        std::string old;
        for (std::string line; std::getline(lines, line);) {
            const std::size_t space = line.find(' ');
            const std::string key = line.substr(0, space);
            const std::string rest =
                space == line.npos ? "" : line.substr(space + 1);
            const std::size_t at = variant.source.find(old);
            if (key == "wrong:" || key == "right:")
                variant.name = rest;
            else if (key == "says:")
                variant.says = rest;
            else if (key == "-")
                old = rest;
            else if (key == "+" && at != old.npos &&
                     at == variant.source.rfind(old))
                variant.source.replace(at, old.size(), rest);
            else
                throw Failure(cli::bad_input,
                              edits + ": " + variant.name + ": cannot apply '" +
                                  line + "'. Each + needs " +
                                  "a - whose text is in the solution once.");
        }
        found.push_back(variant);
    }
    return found;
}

bool has_solutions(const fs::path& root) {
    return fs::is_directory(root / "code/solutions");
}

} // namespace firenet::exercises
