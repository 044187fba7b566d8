// Prints with stand-ins for the browser and pdfinfo. tests/tools/browser has
// the tests of the real PDF.
#include "cli/system/files.hpp"
#include "support/support.hpp"

#include <doctest/doctest.h>

using namespace firenet;

TEST_CASE("a confined browser prints, and pdfinfo gives page numbers") {
    const cli::ScratchFolder folder;
    const std::string here = std::filesystem::canonical(folder.path());
    const auto script = [&](const std::string& name, const std::string& body) {
        cli::write_file(folder.path() / name, "#!/bin/sh\n" + body);
        std::filesystem::permissions(folder.path() / name,
                                     std::filesystem::perms::owner_all);
    };
    // Its PDF is a copy of the page, which is its last argument.
    // Like a snap, it can read only what is in the user's own folder.
    script("browser", R"(for page; do :; done
        case $page in "${0%/*}"/*) cp "$page" "${page%html}pdf";; esac)");
    script("pdfinfo", R"(echo 'Page  Destination    Name'
        echo '  12 [ XYZ   62  779    0 ] "01-rules.walls"')");
    cli::write_file(here + "/book/print.html", "<head></head>");
    const cli::Finished finished = cli::run(
        {{"env", "FIRENET_BROWSER=browser", "PATH=" + here + ":/usr/bin:/bin",
          FIRENET_BOOK_TOOL, "pdf", here + "/book", here + "/out.pdf"}});
    REQUIRE_MESSAGE(finished.succeeded(), finished.errors);
    CHECK(cli::read_file(here + "/out.pdf") ==
          "<head><style>\n[href=\"#01-rules.walls\"] { --page-number: \"12\"; "
          "}\n</style></head>");
}
