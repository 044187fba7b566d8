#include "tools/book/browser.hpp"

#include "cli/system/files.hpp"
#include "cli/system/process.hpp"

#include <cstdlib>
#include <sstream>
#include <unistd.h>

namespace firenet::book {

namespace fs = std::filesystem;

Browser find_browser() {
    const char* chosen = std::getenv("FIRENET_BROWSER");
    std::istringstream names(
        chosen ? chosen
               : cli::read_file(FIRENET_SOURCE_DIR
                                "/code/tools/book/browsers.txt"));
    std::string first;
    for (std::string name; std::getline(names, name);) {
        if (cli::run({{name, "--version"}}).succeeded()) return {name};
        if (first.empty()) first = name;
    }
    return {"", "a browser, and " + first +
                    " did not start: install Chrome, Chromium or Edge, "
                    "or name its program in FIRENET_BROWSER"};
}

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

} // namespace firenet::book
