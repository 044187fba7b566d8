#include "tools/book/doxygen.hpp"

#include "cli/system/files.hpp"
#include "cli/system/output.hpp"
#include "cli/system/process.hpp"
#include "tools/book/commands.hpp"
#include "tools/book/strings.hpp"

namespace firenet::book {
namespace fs = std::filesystem;
namespace {

/// What the theme needs of a newer Doxygen. An older one would warn of these.
std::string newer_settings(const std::string& known) {
    std::string settings;
    for (const std::string line :
         {"HTML_CODE_FOLDING = NO", "HTML_COPY_CLIPBOARD = NO",
          "IMPLICIT_DIR_DOCS = NO", "PAGE_OUTLINE_PANEL = NO"})
        if (known.find(line.substr(0, line.find('='))) != std::string::npos)
            settings += line + "\n";
    return settings;
}

/// Writes a front page that holds all that is wanted, and nothing else. Each
/// listing is a file, so that Doxygen can take none of its text for a command.
void write_wanted(const Wanted& wanted, const fs::path& folder) {
    std::string page = "/** \\mainpage TITLE\n";
    int count = 0;
    for (const auto& [code, html] : wanted.listings) {
        const std::string name = "listing-" + std::to_string(++count) + ".cpp";
        cli::write_file(folder / name, code);
        page += "\\include " + name + "\n\n";
    }
    for (const auto& [path, address] : wanted.addresses)
        page += "\\ref " + path + " \"page\"\n\n";
    cli::write_file(folder / "wanted.dox", page + "*/\n");
}

void read_wanted(Wanted& wanted, std::string page) {
    const auto take = [&](const std::string& before, const std::string& after) {
        std::string piece = between(page, before, after);
        page.erase(0, page.find(before) + before.size() + piece.size());
        return piece;
    };
    const std::string fragment = "<div class=\"fragment\">";
    for (auto& [code, html] : wanted.listings)
        html = fragment + take(fragment, "<!-- fragment -->") + "\n";
    for (auto& [path, address] : wanted.addresses)
        address = take(R"(<a class="el" href=")", "\"");
}

} // namespace

bool is_in_api(const fs::path& root, const fs::path& path) {
    if (path.has_extension() && !path.string().ends_with("pp")) return false;
    for (const std::string& folder :
         words_of(between(cli::read_file(root / "Doxyfile"), "\nINPUT ", "\n")))
        if ((path.string() + "/").starts_with(folder + "/")) return true;
    return false;
}

std::string run_doxygen(const fs::path& root, const fs::path& book,
                        Wanted& wanted) {
    const cli::Finished known = cli::run({{"doxygen", "-s", "-g", "-"}});
    if (!known.succeeded())
        throw cli::Failure(cli::bad_input,
                           "The book needs Doxygen, which did not start. Until "
                           "you have it, read chapters/index.md.");
    const cli::ScratchFolder scratch;
    write_wanted(wanted, scratch.path());
    const auto in_quotes = [](const std::string& path) {
        return '"' + path + '"';
    };
    const cli::Finished finished = cli::run(
        {{"doxygen", "-"},
         "@INCLUDE = Doxyfile\nWARN_AS_ERROR = NO\n" +
             newer_settings(known.output) +
             "OUTPUT_DIRECTORY = " + in_quotes(book.parent_path()) +
             "\nEXAMPLE_PATH = " + in_quotes(scratch.path()) +
             // Or the list of files would show the scratch folder.
             "\nSTRIP_FROM_PATH = . " + in_quotes(scratch.path()) +
             "\nINPUT += " + in_quotes(scratch.path() / "wanted.dox") + "\n",
         root});
    // What another version warns of should not cost a reader the book.
    const bool warned = !finished.errors.empty();
    if (warned) cli::complain(finished.errors);
    if (!finished.succeeded() ||
        (warned && known.output.starts_with("# Doxyfile 1.9.4")))
        throw cli::Failure(cli::said_no, "Doxygen did not run cleanly");
    const std::string page = cli::read_file(book / "index.html");
    read_wanted(wanted, page);
    return replaced(page.substr(0, page.find("<div id=\"top\">")),
                    "<title>TITLE", "<title>$title");
}

} // namespace firenet::book
