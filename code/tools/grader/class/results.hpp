/// \file
/// A graded class, written out.
#pragma once

#include "tools/grader/class/submissions.hpp"

namespace firenet::exercises {

/// Every student's work on the chosen exercises.
struct Results {
    std::vector<Exercise> exercises;
    std::vector<Student> students;
    std::int64_t seed = 0;
};

/// The sheet of grades, as CSV.
std::string sheet_of(const Results& results);

/// Whether a file's text is such a sheet, with no column added to it.
bool is_sheet(const std::string& text, const std::vector<Exercise>& exercises);

/// Whether the results have the same columns as an earlier sheet, and each of
/// its students.
bool grades_again(const Results& results, const std::string& earlier);

/// The name of the page that replays a student's work, beside the report.
std::string page_name(const Student& student, const Exercise& exercise);

/// Which file was used, and which were not.
std::string origin_of(const Work& work);

/// A note that goes with the report on a failure.
inline constexpr const char* how_cells_count =
    "\nReports count from 1 and code from 0: (1, 2) is Cell{0, 1}.\n";

/// What one student is handed back.
std::string report_of(const Results& results, const Student& student);

/// For each exercise, how many passed and the commonest faults.
std::string summary_of(const Results& results);

} // namespace firenet::exercises
