#include "cli/system/process.hpp"
#include "cli/system/files.hpp"

#include <doctest/doctest.h>

#include <cerrno>
#include <chrono>
#include <csignal>
#include <thread>

#include <sys/wait.h>
#include <unistd.h>

using namespace firenet::cli;

namespace {

Command shell(const std::string& script) {
    return {{"sh", "-c", script}};
}

bool is_running(const std::string& id) {
    return kill(std::stoi(id), 0) == 0;
}

template <class Condition>
bool comes_true(Condition condition) {
    for (int tries = 0; tries < 3000 && !condition(); ++tries)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    return condition();
}

} // namespace

TEST_CASE("a program gets all its input, and its streams come back apart") {
    Command command = shell("cat; echo note >&2; exit 5");
    command.input = std::string(1 << 20, 'a');
    const Finished finished = run(command);
    CHECK(finished.ending == Ending::exited);
    CHECK(finished.code == 5);
    CHECK((finished.output == command.input));
    CHECK(finished.errors == "note\n");
}

TEST_CASE("a program need not read its input") {
    CHECK(run({{"true"}, std::string(1 << 20, 'a')}).succeeded());
}

TEST_CASE("standard error may be of any length if only its end is kept") {
    Command command = shell("yes | head -c 300000 >&2; echo end >&2");
    command.max_output = 1000;
    CHECK(run(command).ending == Ending::too_much_output);
    command.errors_kept = 6;
    const Finished finished = run(command);
    CHECK(finished.succeeded());
    CHECK(finished.errors == "y\nend\n");
}

TEST_CASE("each way of ending is told from the others") {
    CHECK(run({{"sleep", "100"}, "", "", 0.05}).ending == Ending::timed_out);
    CHECK(run({{"yes"}, "", "", 60, 1000}).ending == Ending::too_much_output);
    const Finished killed = run(shell("kill -TERM $$"));
    CHECK(killed.ending == Ending::signalled);
    CHECK(killed.code == SIGTERM);
    const Finished missing = run({{"./no such program"}});
    CHECK(missing.ending == Ending::not_started);
    CHECK(missing.code == ENOENT);
}

#ifdef __linux__
TEST_CASE("what a program started ends with it, even in a session of its own") {
    for (const std::string start : {"", "setsid "}) {
        // head returns once the child has printed its id, from its new session.
        const Finished finished = run(shell(
            "(" + start + "sh -c 'echo $$; exec sleep 100' &) | head -n 1"));
        REQUIRE(finished.succeeded());
        CHECK(!is_running(finished.output));
    }
}
#endif

TEST_CASE("a program ends when its caller is interrupted or killed") {
    for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
        const ScratchFolder folder;
        Command command = shell("echo $$ > part; mv part id; exec sleep 100");
        command.folder = folder.path();
        const pid_t caller = fork();
        REQUIRE(caller >= 0);
        if (caller == 0) {
            std::signal(signal, SIG_DFL);
            _exit(run(command).code);
        }
        const bool started =
            comes_true([&] { return exists(folder.path() / "id"); });
        kill(caller, signal);
        waitpid(caller, nullptr, 0);
        REQUIRE(started);
        const std::string id = read_file(folder.path() / "id");
        CHECK(comes_true([&] { return !is_running(id); }));
    }
}

TEST_CASE("a signal ends a program only once its scratch folders are gone") {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        // No ScratchFolder, since the child would inherit its delay for good.
        std::string place = std::filesystem::temp_directory_path() / "XXXXXX";
        REQUIRE(mkdtemp(place.data()));
        const std::filesystem::path parent = place;
        const pid_t caller = fork();
        REQUIRE(caller >= 0);
        if (caller == 0) {
            std::signal(signal, SIG_DFL);
            _exit(exit_status("caller", [&] {
                const ScratchFolder outer(parent);
                const ScratchFolder inner(outer.path());
                run({{"sh", "-c", "echo $$ > a; mv a ../../id; exec sleep 100"},
                     "",
                     inner.path()});
            }));
        }
        CHECK(comes_true([&] { return exists(parent / "id"); }));
        kill(caller, signal);
        int status = 0;
        waitpid(caller, &status, 0);
        CHECK((WIFSIGNALED(status) && WTERMSIG(status) == signal));
        CHECK(!is_running(read_file(parent / "id")));
        CHECK(remove_all(parent) == 2); // Itself and the id.
    }
}
