#!/usr/bin/env bash
# Gradescope runs this for each submission. It goes on after an error, since
# there must be results whatever the student's code has done.
set -u
folder=${AUTOGRADER:-/autograder}
unfinished='{"score": 0, "output": "The checks could not finish. Your code may have stopped them, or the autograder may be broken. Please tell your instructor."}'

write_results() {
    mkdir -p "$folder/results"
    rm -rf "$folder/results/results.json"
    printf '%s\n' "$1" >"$folder/results/results.json"
}

write_results "$unfinished" # In case this script is killed.
results=$(xargs "$folder/source/course/build/bin/course-exercises" autograde \
    "$folder/submission" <"$folder/source/arguments.txt") || results=$unfinished
write_results "$results"
