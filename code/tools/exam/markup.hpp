/// \file
/// A question's words, tables and pictures as HTML. exam.css has their styles.
#pragma once

#include "problems/exam/question.hpp"

namespace firenet::exam {

/// An element with the class `style`, if any, round some HTML.
std::string element(const std::string& tag, const std::string& style,
                    const std::string& html);
/// The same round a question's text.
std::string words(const std::string& tag, const std::string& style,
                  const std::string& text);

std::string table_html(const problems::exam::Grid& grid,
                       const std::string& style);

/// Panels side by side, in black and white. Nothing for no panels.
std::string figure_html(const std::vector<Panel>& panels);

} // namespace firenet::exam
