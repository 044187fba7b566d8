/// \file
/// Whose files are whose, in a class as a course site exports it.
#pragma once

#include "tools/grader/class/uploads.hpp"

#include <map>

namespace firenet::exercises {

/// All that one student, or one group, has handed in.
struct HandIn {
    /// Empty if the layout is no site's. A name that is not known is "".
    std::vector<std::string> full_names;
    Uploads uploads;
};

/// By what the sheet's column `student` has.
using HandIns = std::map<std::string, HandIn>;

/// Reads a class's folder or zip file, and names on standard error the work
/// that is nobody's. Throws a Failure if it finds no student.
HandIns read_class(const fs::path& path);

} // namespace firenet::exercises
