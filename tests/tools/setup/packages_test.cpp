// code/tools/packages.sh, on a PATH whose package manager is a stand-in.
#include "cli/system/files.hpp"
#include "support/support.hpp"

#include <doctest/doctest.h>

using namespace firenet;
namespace fs = std::filesystem;

namespace {

struct Machine {
    cli::ScratchFolder folder;
    fs::path bin = folder.path() / "bin";

    /// The manager offers NAME-apt, NAME-dnf or NAME-brew, for every NAME but
    /// "rare", and installs all that it is asked for or nothing.
    explicit Machine(const std::string& manager) {
        fs::create_directory(bin);
        cli::run({{"sh", "-c",
                   R"sh(for name in dirname env grep mkdir chmod; do
                        ln -s "$(command -v $name)" "$0"; done)sh",
                   bin}});
        add("sudo", R"(exec "$@")");
        if (manager.empty()) return;
        add(manager, R"(echo "ran ${0##*/} $*"
            case $* in *rare*) exit 1;; esac
            for word; do case $word in *-apt|*-dnf|*-brew)
                : >"${0%/*}/${word%-*}"; chmod +x "${0%/*}/${word%-*}";;
            esac; done)");
    }

    void add(const std::string& name, const std::string& body) const {
        cli::write_file(bin / name, "#!/bin/sh\n" + body + "\n");
        fs::permissions(bin / name, fs::perms::owner_all);
    }

    /// All that is printed, and last the status.
    std::string run(const std::string& commands) const {
        const std::string script = R"(set -euo pipefail; source "$0"; PATH=$1
            passed_over=$1/../passed-over; unset FIRENET_BROWSER
            may_install() { true; }
            needs='one  one|uno one-apt  one-dnf  one-brew
                   rare rare    rare-apt rare-dnf rare-brew
                   deb  deb     deb-apt  -        -
                   pdf  BROWSER web-apt  web-dnf  web-brew'
            exec 2>&1; )";
        const auto finished =
            cli::run({{"bash", "-c", script + commands,
                       test::source_path("code/tools/packages.sh"), bin}});
        return finished.output + "status " + std::to_string(finished.code);
    }
};

} // namespace

TEST_CASE("each package manager is given its own names, once") {
    for (const auto& [manager, command] :
         {std::pair{"apt-get", "--no-install-recommends one-apt\n"},
          {"dnf", "ran dnf install -y one-dnf\n"},
          {"brew", "ran brew install one-brew\n"}}) {
        const Machine machine(manager);
        CHECK(machine.run("install_missing one")
                  .ends_with(command + std::string("status 0")));
        CHECK(machine.run("install_missing one") == "status 0");
    }
}

TEST_CASE("an optional package that cannot be had is tried only once") {
    const Machine machine("apt-get");
    const std::string command = "install_missing 'rare?' one";
    CHECK(machine.run(command).ends_with("status 0"));
    CHECK(fs::exists(machine.bin / "one"));
    CHECK(machine.run(command) == "Going on without: rare-apt (--yes tries to "
                                  "install them)\nstatus 0");
    CHECK(test::has(machine.run("assume_yes=1; " + command), "ran apt-get"));
    CHECK(machine.run("install_missing rare").ends_with("status 2"));
}

TEST_CASE("without leave to install, the command for this system is shown") {
    const std::string said =
        Machine("dnf").run("may_install() { false; }; install_missing one");
    CHECK(test::has(said, "or: sudo dnf install one-dnf\n"));
    CHECK(test::has(said, "platforms.md"));
    CHECK(said.ends_with("status 2"));
    CHECK_FALSE(test::has(said, "ran "));
}

TEST_CASE("what no package provides is named, and left to CMake") {
    for (const char* manager : {"", "dnf"}) {
        const std::string said = Machine(manager).run("install_missing deb");
        CHECK(said.starts_with("Not found"));
        CHECK(said.ends_with("status 0"));
    }
}

TEST_CASE("any one of a need's signs will do") {
    const Machine machine("brew");
    machine.add("uno", "");
    machine.add("microsoft-edge", "");
    CHECK(machine.run("install_missing one pdf") == "status 0");
}
