// The check that the playground's committed module is not stale.
#include "cli/system/files.hpp"
#include "support/support.hpp"

#include <doctest/doctest.h>

using namespace firenet;
namespace fs = std::filesystem;

TEST_CASE("a change to anything in the module makes it stale") {
    const cli::ScratchFolder code;
    fs::create_directory(code.path() / "tools");
    for (const std::string folder : {"firenet", "tools/playground"})
        fs::copy(test::source_path("code/" + folder), code.path() / folder,
                 fs::copy_options::recursive);
    const fs::path script = code.path() / "tools/playground/module.cmake";
    const auto is_fresh = [&] {
        return cli::run({{CMAKE_PROGRAM, "-P", script}}).succeeded();
    };
    const auto is_fresh_after = [&](const char* name, const char* addition) {
        const fs::path path = code.path() / name;
        const std::string before = cli::read_file(path);
        cli::write_file(path, before + addition);
        const bool fresh = is_fresh();
        cli::write_file(path, before);
        return fresh;
    };
    REQUIRE_MESSAGE(is_fresh(), "Run ./course sync.");
    for (const char* name :
         {"firenet/table.hpp", "firenet/solve.cpp",
          "tools/playground/entry.cpp", "tools/playground/module.cmake",
          "tools/playground/firenet.wasm"})
        CHECK_FALSE_MESSAGE(is_fresh_after(name, "\n"), name);
    CHECK(is_fresh_after("firenet/table.hpp", "\r"));
    CHECK(is_fresh_after("tools/playground/board.js", "\n"));

    // A build that fails leaves the old module, and does not call it fresh.
    const fs::path module = code.path() / "tools/playground/firenet.wasm";
    const std::string old = cli::read_file(module);
    cli::write_file(code.path() / "firenet/new.cpp", "");
    const auto built = cli::run({{CMAKE_PROGRAM, "-DIF_STALE=build",
                                  "-DCOMPILER=no-clang", "-P", script}});
    CHECK(test::has(built.errors, "no-clang did not build the module"));
    CHECK((cli::read_file(module) == old));
    CHECK_FALSE(is_fresh());
}
