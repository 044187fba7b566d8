#include "cli/system/keeper.hpp"
#include "cli/system/files.hpp"

#include <doctest/doctest.h>

using namespace firenet::cli;

TEST_CASE(
    "a keeper keeps only what it did not write, wherever the folder goes") {
    const ScratchFolder scratch;
    std::filesystem::path folder = scratch.path() / "first";
    const auto write = [&](const std::string& text) {
        Keeper(folder / ".written").write(folder / "a paper.html", text);
    };
    write("one");
    rename(folder, scratch.path() / "moved");
    folder = scratch.path() / "moved";
    write("two");
    CHECK(!exists(folder / "a paper.old-1.html"));
    for (const std::string number : {"1", "2"}) {
        write_file(folder / "a paper.html", "ed" + number);
        write("new");
        CHECK(read_file(folder / ("a paper.old-" + number + ".html")) ==
              "ed" + number);
    }
    CHECK(read_file(folder / "a paper.html") == "new");

    write_file(folder / ".written", "spoiled");
    write("new");
    CHECK(!exists(folder / "a paper.old-3.html"));
    remove(folder / ".written");
    write("newer");
    CHECK(read_file(folder / "a paper.old-3.html") == "new");
}
