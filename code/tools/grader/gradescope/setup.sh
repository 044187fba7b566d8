#!/usr/bin/env bash
# Gradescope runs this once, as root, when the autograder is uploaded. It does
# all the building that does not need a student's file.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source/course"

# shellcheck source=code/tools/packages.sh
source code/tools/packages.sh
# shellcheck disable=SC2119 # The exercises need only the group that is implied.
install_missing
cmake --preset default
cmake --build build --parallel 2 --target course-exercises

# Grading an empty folder builds the checks.
mkdir -p build/nothing
xargs build/bin/course-exercises autograde build/nothing <../arguments.txt >/dev/null
echo "The autograder is ready."
