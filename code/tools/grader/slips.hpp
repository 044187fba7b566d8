/// \file
/// Plain words for the usual compiler errors with the kit's types.
#pragma once

#include <string>
#include <vector>

namespace firenet::exercises {

/// One kind of error.
struct Slip {
    /// The message must have one of the words of each entry, which `|` parts.
    std::vector<std::string> signs;
    std::string fault;
    std::string sentence; ///< A fact about the types that the message names.
};

/// The kind of the first error in what g++ or clang printed, or null.
const Slip* find_slip(const std::vector<std::string>& lines);

} // namespace firenet::exercises
