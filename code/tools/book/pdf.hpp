/// \file
/// Prints the book with Chromium.
#pragma once

#include <filesystem>

namespace firenet::book {

/// Writes the PDF of `book`/print.html. The browser is the program
/// that FIRENET_BROWSER names, or else Chromium or Chrome. Throws a Failure.
void print_pdf(const std::filesystem::path& book,
               const std::filesystem::path& pdf);

} // namespace firenet::book
