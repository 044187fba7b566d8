/// \file
/// `book-tool`: keeps the book true to the code, and builds and prints it.
#include "cli/run_main.hpp"
#include "tools/book/actions.hpp"

int main(int argc, char** argv) try {
    using namespace firenet;
    using std::filesystem::canonical;
    std::string root = FIRENET_SOURCE_DIR;
    std::string folder;
    std::string file;
    book::Words pages;
    bool check = false;

    CLI::App app("Keeps the book true to the code, and builds and prints it.",
                 "book-tool");
    app.require_subcommand(1)->footer("book-tool sync --check");

    CLI::App* sync = app.add_subcommand(
        "sync", "Rewrites the listings, outputs, tables and figures");
    sync->footer("book-tool sync --check chapters/01-rules.md");
    sync->add_option("PAGE", pages, "Only these pages, named from the root");
    sync->add_flag("--check", check, "Change nothing; fail if any is stale");
    sync->callback([&] {
        book::sync_pages({canonical(root), FIRENET_BIN_DIR}, pages, check);
    });

    CLI::App* html = app.add_subcommand(
        "html", "Writes the pages and the API reference to BUILD/book");
    html->footer("book-tool html build");
    html->add_option("BUILD", folder, "The build folder")->required();
    html->callback([&] { book::build_site(canonical(root), folder); });

    CLI::App* links = app.add_subcommand(
        "links", "Checks the links, anchors and images of the built book");
    links->footer("book-tool links build/book");
    links->callback([&] { book::check_links(folder); });

    CLI::App* pdf = app.add_subcommand("pdf", "Prints the built book");
    pdf->footer("book-tool pdf build/book fire-net.pdf");
    pdf->callback([&] { book::print_pdf(folder, file); });

    for (CLI::App* command : {sync, html})
        command
            ->add_option("--root", root,
                         "The checkout; by default the one built")
            ->type_name("DIR");
    for (CLI::App* command : {links, pdf})
        command->add_option("BOOK", folder, "The book's folder")->required();
    pdf->add_option("PDF", file, "The file to write")->required();
    return cli::run_main(app, argc, argv);
} catch (const std::runtime_error& error) {
    firenet::cli::complain(std::string("book-tool: ") + error.what());
    return firenet::cli::bad_input;
}
