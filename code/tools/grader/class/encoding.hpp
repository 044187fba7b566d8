/// \file
/// Text as other people's programs have saved it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace firenet::exercises {

/// The bytes in UTF-8, or nothing if they are not in this encoding.
std::optional<std::string> decoded(std::string_view bytes,
                                   const char* encoding);

/// The same text however it was saved: in UTF-8 with no byte order mark, with
/// LF line ends, and with one of them at its end.
std::string normalised(std::string saved);

/// Changes only ASCII letters.
std::string lower_case(std::string text);

} // namespace firenet::exercises
