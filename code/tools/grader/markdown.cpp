// What the book says about the exercises.
#include "cli/system/output.hpp"
#include "cli/system/text.hpp"
#include "tools/grader/commands.hpp"

namespace firenet::exercises {

void card_command(const Course& course, const Request& request) {
    std::string cards;
    for (const std::string& name : request.words) {
        const Exercise& exercise = course.named(name);
        if (!cards.empty()) cards += ">\n";
        cards += "> **Exercise: " + exercise.name + "** (about " +
                 std::to_string(exercise.minutes) + " minutes).\n> " +
                 course.task_of(exercise) + "\n> Edit `" + exercise.file() +
                 "`, then run `./course exercise " + exercise.name + "`.\n";
    }
    cli::print(cards);
}

void table_command(const Course& course, const Request& request) {
    std::string rows;
    for (const Exercise& exercise : course.chosen(request.words))
        rows += cli::table_row(
            {std::to_string(exercise.chapter), "`" + exercise.name + "`",
             std::to_string(exercise.minutes), course.task_of(exercise)});
    cli::print("| chapter | exercise | minutes | task |\n|---|---|---|---|\n" +
               rows);
}

} // namespace firenet::exercises
