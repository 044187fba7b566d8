/// \file
/// Puts an exam's files in a folder.
#pragma once

#include "tools/exam/exam.hpp"

#include <filesystem>

namespace firenet::exam {

/// Writes paper.html and key.html, and their PDFs if a browser starts, and says
/// what it wrote. Earlier files are kept, but for PDFs as it printed them.
void write_exam(const Exam& exam, const std::filesystem::path& folder);

} // namespace firenet::exam
