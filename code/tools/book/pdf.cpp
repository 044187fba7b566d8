#include "tools/book/actions.hpp"

#include "cli/system/files.hpp"
#include "cli/system/output.hpp"
#include "cli/system/process.hpp"
#include "tools/book/listing.hpp"
#include "tools/book/strings.hpp"

#include <cstdlib>
#include <unistd.h>

namespace firenet::book {
namespace {

namespace fs = std::filesystem;

std::string find_browser() {
    std::vector<std::string> names = lines_of(
        cli::read_file(FIRENET_SOURCE_DIR "/code/tools/book/browsers.txt"));
    if (const char* chosen = std::getenv("FIRENET_BROWSER")) names = {chosen};
    for (const std::string& name : names)
        if (cli::run({{name, "--version"}}).succeeded()) return name;
    throw cli::Failure(cli::bad_input,
                       "the PDF needs a browser, and " + names.front() +
                           " did not start: install Chrome, Chromium or Edge, "
                           "or name its program in FIRENET_BROWSER");
}

/// Prints a page whose pictures are in `folder`, and returns the PDF's path.
fs::path print_page(const std::string& browser, const fs::path& folder,
                    const std::string& html) {
    cli::write_file(folder / "print.html", html);
    fs::path pdf = folder / "print.pdf";
    fs::remove(pdf);
    cli::Command command{
        {browser, "--headless", "--disable-gpu", "--disable-quic",
         "--no-first-run", "--disable-sync", "--disable-background-networking",
         "--disable-component-update", "--no-pdf-header-footer",
         "--generate-pdf-document-outline",
         "--user-data-dir=" + (folder / "profile").string(),
         "--print-to-pdf=" + pdf.string()}};
    // Chromium refuses to start as root with its sandbox on.
    if (geteuid() == 0) command.words.emplace_back("--no-sandbox");
    command.words.push_back((folder / "print.html").string());
    const cli::Finished finished = cli::run(command);
    if (!finished.succeeded() || !fs::exists(pdf))
        throw cli::Failure(cli::said_no,
                           finished.errors + browser + " printed no PDF in " +
                               folder.parent_path().string() +
                               ". If it is a snap, it can reach only what is "
                               "in your home folder and not hidden.");
    return pdf;
}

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
    const std::string browser = find_browser();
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
