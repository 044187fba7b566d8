/// \file
/// The names in Gradescope's submission_metadata.yml.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace firenet::exercises {

/// Who handed in each submission, by its folder's name. It reads YAML only as
/// Ruby writes it, in blocks, and passes over all but the names. So it needs no
/// package, and is not stopped by a test's output or a `...` between entries.
std::map<std::string, std::vector<std::string>>
read_submitters(const std::string& metadata);

} // namespace firenet::exercises
