// What the book says about the exercises.
#include "cli/system/output.hpp"
#include "tools/grader/commands.hpp"

namespace firenet::exercises {

using std::to_string;

int card_command(const Course& course, const Request& request) {
    std::string cards;
    for (const std::string& name : request.words) {
        const Exercise& exercise = course.named(name);
        if (!cards.empty()) cards += ">\n";
        cards += "> **Exercise: " + exercise.name + "** (about " +
                 to_string(exercise.minutes) + " minutes).\n> " +
                 task_of(course.root, exercise) + "\n> Edit `" +
                 exercise.file() + "`, then run `./course exercise " +
                 exercise.name + "`.\n";
    }
    cli::print(cards);
    return cli::done;
}

int table_command(const Course& course, const Request& request) {
    std::string rows;
    for (const Exercise& exercise : course.exercises) {
        const std::string chapter = to_string(exercise.chapter);
        if (!request.words.empty() && request.words[0] != chapter) continue;
        rows += "| " + chapter + " | `" + exercise.name + "` | " +
                to_string(exercise.minutes) + " | " +
                task_of(course.root, exercise) + " |\n";
    }
    if (rows.empty())
        throw cli::Failure(cli::bad_input, "No exercise belongs to chapter '" +
                                               request.words[0] + "'.");
    cli::print("| chapter | exercise | minutes | task |\n|---|---|---|---|\n" +
               rows);
    return cli::done;
}

} // namespace firenet::exercises
