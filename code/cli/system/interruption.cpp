#include "cli/system/interruption.hpp"

#include <atomic>
#include <csignal>
#include <mutex>

namespace firenet::cli {
namespace {

std::atomic<int> noted_signal = 0;
std::mutex delays_mutex;
int delays = 0;

void note_signal(int signal) {
    noted_signal = signal;
}

void swap_handlers(void (*from)(int), void (*to)(int)) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGPIPE}) {
        struct sigaction action {};
        sigaction(signal, nullptr, &action);
        if (action.sa_handler != from) continue;
        action.sa_handler = to;
        action.sa_flags = SA_RESTART;
        sigaction(signal, &action, nullptr);
    }
}

} // namespace

DelayedInterruption::DelayedInterruption() {
    const std::lock_guard lock(delays_mutex);
    if (delays++ == 0) swap_handlers(SIG_DFL, note_signal);
}

DelayedInterruption::~DelayedInterruption() {
    const std::lock_guard lock(delays_mutex);
    if (--delays > 0) return;
    swap_handlers(note_signal, SIG_DFL);
    if (is_interrupted()) std::raise(noted_signal);
}

bool is_interrupted() {
    return noted_signal != 0;
}

void stop_if_interrupted() {
    if (is_interrupted()) throw Interrupted();
}

} // namespace firenet::cli
