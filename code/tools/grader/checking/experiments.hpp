/// \file
/// Evidence for a report's advice. Each experiment has a process of its own, so
/// whatever the learner's code does there leaves the report as it was.
#pragma once

#include <functional>
#include <string>

namespace firenet::check {

/// Whether the claim is true. It is not if it crashes, hangs or is rejected.
bool holds(const std::function<bool()>& claim);

/// Sets aside a copy of this process, before any call of the learner's code.
void keep_fresh_process(const std::string& specimen);

/// Whether the present case follows others, and passes in that copy, alone. A
/// signal handler may ask.
bool passes_afresh();

} // namespace firenet::check
