/// \file
/// What the targets `book` and `book-pdf` do once Doxygen has written the
/// pages.
#include "cli/system/files.hpp"
#include "site/links.hpp"
#include "site/pdf.hpp"

#include <iostream>

int main(int argc, char** argv) try {
    using namespace firenet;
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() == 2 && words[0] == "check") {
        const std::vector<std::string> faults = site::find_faults(words[1]);
        for (const std::string& fault : faults)
            std::cerr << fault << '\n';
        return faults.empty() ? cli::done : cli::said_no;
    }
    if (words.size() == 3 && words[0] == "pdf") {
        site::print_pdf(words[1], words[2]);
        return cli::done;
    }
    std::cerr << "usage: site-tool check BOOK\n"
                 "       site-tool pdf BOOK FILE.pdf\n";
    return cli::bad_input;
} catch (const firenet::cli::Failure& failure) {
    std::cerr << failure.what() << '\n';
    return failure.status;
} catch (const std::filesystem::filesystem_error& error) {
    std::cerr << error.what() << '\n';
    return firenet::cli::bad_input;
}
