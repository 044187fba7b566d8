#!/bin/sh
# Usage: keep_reads.sh COMPILER ARGUMENT...
#
# Runs the compiler, and copies its list of the files that it read from OBJECT.d,
# which Ninja deletes, to OBJECT.reads, for reach.cmake.
set -e
"$@"
while [ "$1" != -MF ]; do shift; done
cp "$2" "${2%.d}.reads"
