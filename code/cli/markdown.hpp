/// \file
/// The pieces of the tables that programs write for the book.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace firenet::cli {

/// A number, 0 or more, with commas between its thousands.
std::string grouped(std::int64_t number);

/// One line of a Markdown table.
std::string table_row(const std::vector<std::string>& entries);

} // namespace firenet::cli
