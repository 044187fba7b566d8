/// \file
/// `[FILE...]` or standard input, as bytes.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace firenet::cli {

/// An open input, read as its bytes arrive.
struct Source {
    std::string name; ///< For messages.
    int descriptor;

    /// Fills at most `size` bytes and returns how many; 0 at the end. Unless
    /// `patient`, a pause counts as the end. Throws a Failure.
    std::size_t read_some(char* buffer, std::size_t size,
                          bool patient = true) const;
};

/// Opens each file in turn: standard input for `-`, or if there are none.
/// Throws a Failure at the first that cannot be read.
void for_each_source(const std::vector<std::string>& files,
                     const std::function<void(const Source&)>& visit);

} // namespace firenet::cli
