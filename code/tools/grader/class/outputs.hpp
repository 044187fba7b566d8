/// \file
/// The files that grading writes, and what becomes of those that were there.
#pragma once

#include "tools/grader/class/layouts.hpp"
#include "tools/grader/class/results.hpp"

namespace firenet::exercises {

/// The sheet, and beside it the rest.
struct Outputs {
    fs::path sheet;
    fs::path summary = beside("", "-summary.txt");
    fs::path reports = beside("", "-reports");
    fs::path record = beside(".", "-written");

    /// Refuses, before the long wait, what would fail after it or cost a file.
    void check(const Course& course, const fs::path& class_path,
               const HandIns& hand_ins) const;

    /// Replaces only what an earlier run wrote and this one grades again. The
    /// rest is kept under another name, so `reports` holds only these results'.
    void write(const Results& results) const;

    fs::path beside(const char* start, const char* ending) const {
        return sheet.parent_path() / (start + sheet.stem().string() + ending);
    }
};

} // namespace firenet::exercises
