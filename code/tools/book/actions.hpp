/// \file
/// What the commands of `book-tool` do. Each throws a Failure if it cannot.
#pragma once

#include "tools/book/commands.hpp"

namespace firenet::book {

/// Rewrites what is stale in these pages, or in all if none is named. With
/// `check` it changes nothing, and fails if anything is stale.
void sync_pages(const Shell& shell, const Words& pages, bool check);

/// Writes `build`/book afresh, bar the playground.
void build_site(const std::filesystem::path& root,
                const std::filesystem::path& build);

/// Fails with a line for each broken link, anchor or image, each image without
/// alt text, and each thing loaded from another site, on the pages that
/// index.html leads to.
void check_links(const std::filesystem::path& book);

/// Prints `book`/print.html, with the browser that FIRENET_BROWSER names, or
/// else Chromium or Chrome.
void print_pdf(const std::filesystem::path& book,
               const std::filesystem::path& pdf);

} // namespace firenet::book
