#include "tools/book/actions.hpp"

#include "cli/system/files.hpp"
#include "cli/system/output.hpp"
#include "cli/system/process.hpp"
#include "tools/book/browser.hpp"
#include "tools/book/listing.hpp"
#include "tools/book/strings.hpp"

#include <cstdlib>

namespace firenet::book {
namespace {

namespace fs = std::filesystem;

/// From what `pdfinfo -dests` prints, a style that tells each link the page it
/// leads to. chapters/theme/print.css shows the numbers.
std::string page_numbers(const std::string& destinations) {
    std::string style = "<style>\n";
    for (const std::string& line : lines_of(destinations))
        if (const int page = std::atoi(line.c_str()))
            style += "[href=\"#" + between(line, "\"", "\"") +
                     "\"] { --page-number: \"" + std::to_string(page) +
                     "\"; }\n";
    return style + "</style>";
}

} // namespace

void print_pdf(const fs::path& book, const fs::path& pdf) {
    const std::string html = cli::read_file(book / "print.html");
    const auto [browser, lacking] = find_browser();
    if (browser.empty())
        throw cli::Failure(cli::bad_input, "the PDF needs " + lacking);
    // A browser that is a snap cannot see the system's temporary folder.
    const cli::ScratchFolder scratch(fs::canonical(book).parent_path());
    for (const auto& entry : fs::directory_iterator(book))
        if (entry.is_regular_file() && entry.path().extension() != ".html")
            fs::copy(entry, scratch.path());
    const fs::path printed = print_page(browser, scratch.path(), html);

    // Chromium cannot refer to a page by number, so read the numbers off the
    // first print and print again. They change no line break.
    const cli::Finished found = cli::run({{"pdfinfo", "-dests", printed}});
    if (found.succeeded())
        print_page(
            browser, scratch.path(),
            replaced(html, "</head>", page_numbers(found.output) + "</head>"));
    else
        cli::complain("The contents have links but no page numbers: those "
                      "need pdfinfo, from Poppler.");
    cli::write_file(pdf, cli::read_file(printed));
}

} // namespace firenet::book
