#include "apps/io/console.hpp"

#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <string>

namespace mseq::io {
namespace {

constinit std::atomic<bool> shown = false;

// One write, so that the lines of parallel jobs do not mix. There is nowhere to report its failure.
void send(const std::string& text) { static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr)); }

}  // namespace

void note(std::string_view line) {
    clear_status();
    send(std::string(line) + '\n');
}

void show_status(std::string_view line) {
    shown = true;
    send('\r' + std::string(line) + "\x1b[K");
}

void clear_status() {
    if (shown.exchange(false)) send("\r\x1b[K");
}

bool status_is_shown() { return shown; }

bool errors_go_to_terminal() { return ::isatty(STDERR_FILENO) != 0; }

}  // namespace mseq::io
