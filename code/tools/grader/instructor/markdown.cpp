// What the book says about the exercises.
#include "cli/system/output.hpp"
#include "cli/system/text.hpp"
#include "tools/grader/commands.hpp"

namespace firenet::exercises {
namespace {

/// Each exercise of a chapter, with its file and its command.
std::string list_of(const Course& course, const std::string& chapter) {
    std::string items;
    for (const Exercise& exercise : course.exercises)
        if (std::to_string(exercise.chapter) == chapter)
            items += "- **" + exercise.name + "** (about " +
                     std::to_string(exercise.minutes) + " minutes).\n  Edit `" +
                     exercise.file() + "`, then run `./course exercise " +
                     exercise.name + "`.\n";
    return items;
}

} // namespace

void card_command(const Course& course, const Request& request) {
    // A chapter's number, in place of names, asks for the list at its end.
    if (const std::string list = list_of(course, request.words.at(0));
        !list.empty() && request.words.size() == 1)
        return cli::print(list);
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
