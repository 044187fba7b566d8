#include "tools/exam/folder.hpp"

#include "cli/system/files.hpp"
#include "cli/system/interruption.hpp"
#include "cli/system/keeper.hpp"
#include "cli/system/output.hpp"
#include "tools/book/browser.hpp"
#include "tools/exam/pages.hpp"

namespace firenet::exam {

void write_exam(const Exam& exam, const std::filesystem::path& folder) {
    const std::vector<std::pair<std::string, std::string>> pages{
        {"paper", paper_html(exam)}, {"key", key_html(exam)}};
    const cli::DelayedInterruption until_tidy;
    cli::Keeper keeper(folder / ".exam-record");
    // First, so that no failure leaves an old PDF beside a new page.
    for (const auto& [name, html] : pages) {
        const std::filesystem::path pdf = folder / (name + ".pdf");
        if (!is_regular_file(pdf)) continue;
        if (!keeper.is_own(pdf)) cli::keep_copy(pdf);
        remove(pdf);
    }
    // Even a key that nobody has edited may be the only record of a seed.
    keeper.disown_all();
    for (const auto& [name, html] : pages) {
        keeper.write(folder / (name + ".html"), html);
        cli::print("Wrote " + (folder / (name + ".html")).string() + "\n");
    }
    const book::Browser browser = book::find_browser();
    if (browser.program.empty())
        return cli::print(
            "No PDFs: they need " + browser.lacking +
            ". You can also print the two pages from any browser, on A4.\n");
    // A browser that is a snap cannot see the system's temporary folder.
    const cli::ScratchFolder scratch(canonical(folder));
    for (const auto& [name, html] : pages) {
        cli::flush();
        keeper.write(folder / (name + ".pdf"),
                     cli::read_file(book::print_page(browser.program,
                                                     scratch.path(), html)));
        cli::print("Wrote " + (folder / (name + ".pdf")).string() + "\n");
    }
}

} // namespace firenet::exam
