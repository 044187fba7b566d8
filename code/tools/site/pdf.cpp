#include "site/pdf.hpp"

#include "cli/system/files.hpp"
#include "cli/system/process.hpp"
#include "site/one_page.hpp"

#include <cstdlib>
#include <iostream>
#include <unistd.h>

namespace firenet::site {
namespace {

namespace fs = std::filesystem;

std::string find_browser() {
    std::vector<std::string> names{
        "chromium", "chromium-browser", "google-chrome",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"};
    if (const char* chosen = std::getenv("FIRENET_BROWSER")) names = {chosen};
    for (const std::string& name : names)
        if (cli::run({{name, "--version"}}).succeeded()) return name;
    throw cli::Failure(cli::bad_input,
                       "the PDF needs a browser, and " + names.front() +
                           " did not start: install Chromium or Chrome, or "
                           "name its program in FIRENET_BROWSER");
}

/// Prints `folder`/print.html, and returns the path of the PDF.
fs::path print(const std::string& browser, const fs::path& folder) {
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
                           finished.errors + browser + " printed no PDF");
    return pdf;
}

} // namespace

void print_pdf(const fs::path& book, const fs::path& pdf) {
    const std::string browser = find_browser();
    const cli::ScratchFolder scratch;
    cli::write_file(scratch.path() / "print.html", as_one_page(book, {}));
    for (const auto& entry : fs::directory_iterator(book))
        if (entry.is_regular_file() && entry.path().extension() != ".html")
            fs::copy(entry, scratch.path());
    fs::path printed = print(browser, scratch.path());

    // Chromium cannot refer to a page by number, so read the numbers off the
    // first print and print again. They change no line break.
    const cli::Finished found =
        cli::run({{"pdfinfo", "-dests", printed.string()}});
    if (found.succeeded()) {
        cli::write_file(scratch.path() / "print.html",
                        as_one_page(book, parse_destinations(found.output)));
        printed = print(browser, scratch.path());
    } else {
        std::cerr << "The contents have links but no page numbers: those need "
                     "pdfinfo, from Poppler.\n";
    }
    cli::write_file(pdf, cli::read_file(printed));
}

} // namespace firenet::site
