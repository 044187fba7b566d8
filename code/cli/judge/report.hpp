/// \file
/// The judge's verdict, for people and for scripts.
#pragma once

#include "cli/mistakes.hpp"
#include "cli/judge/examine.hpp"

namespace firenet::cli::judge {

/// All that the judge found out.
struct Findings {
    Subject subject;                    ///< What was judged.
    int max_size;                       ///< The largest side asked for.
    Examination examination;            ///< How it fared.
    std::vector<const Mistake*> likely; ///< What its wrong answers suggest.
};

/// The verdict; on failure also the boards, the likely cause and the input.
std::string as_text(const Findings& findings);

/// One JSON object on one line.
std::string as_json(const Findings& findings);

} // namespace firenet::cli::judge
