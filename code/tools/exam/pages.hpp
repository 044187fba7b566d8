/// \file
/// The paper and the key, each as one HTML file that needs no other.
#pragma once

#include "tools/exam/exam.hpp"

namespace firenet::exam {

/// Each copy has a cover, a page for each question, and an even number of
/// pages. It has no answer, and not the seed.
std::string paper_html(const Exam& exam);

std::string key_html(const Exam& exam);

} // namespace firenet::exam
