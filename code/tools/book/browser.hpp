/// \file
/// Prints HTML to PDF with an installed browser, for the book and for exams.
#pragma once

#include <filesystem>
#include <string>

namespace firenet::book {

struct Browser {
    std::string program; ///< Empty if none starts.
    /// Then what to do about it, in words that can follow "the PDF needs".
    std::string lacking{};
};

/// The program that FIRENET_BROWSER names, or else the first of browsers.txt
/// that starts.
Browser find_browser();

/// Prints a page whose pictures are in the scratch folder `folder`, and returns
/// the PDF's path. Throws a Failure if no PDF comes of it.
std::filesystem::path print_page(const std::string& browser,
                                 const std::filesystem::path& folder,
                                 const std::string& html);

} // namespace firenet::book
