/// \file
/// Brings the pages and figures into line with the code.
#pragma once

#include "tools/book/commands.hpp"

namespace firenet::book {

/// Rewrites what is stale in these pages, or in all if none is named. With
/// `check` it changes nothing, and throws a Failure if anything is stale.
void sync_pages(const Shell& shell, const Words& pages, bool check);

} // namespace firenet::book
