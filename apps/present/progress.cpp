#include "apps/present/progress.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "apps/io/console.hpp"

namespace mseq::present {
namespace {

constexpr std::int64_t quiet_milliseconds = 1000;
constexpr std::int64_t frame_milliseconds = 100;

std::int64_t now() {
    const auto time = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration_cast<std::chrono::milliseconds>(time).count();
}

std::string time_left(double seconds) {
    if (seconds < 100) return fmt::format(", {:.0f} s left", seconds + 0.5);
    if (seconds < 100 * 60) return fmt::format(", {:.0f} min left", seconds / 60);
    if (seconds < 100 * 3600) return fmt::format(", {:.0f} h left", seconds / 3600);
    return fmt::format(", {:.3g} days left", seconds / 86400);
}

}  // namespace

Progress::Progress(std::string label)
    : label_(std::move(label)),
      enabled_(io::errors_go_to_terminal()),
      started_(now()),
      next_drawing_(started_ + quiet_milliseconds) {}

Progress::~Progress() { io::clear_status(); }

void Progress::update(double fraction) {
    if (!enabled_) return;
    const std::int64_t time = now();
    std::int64_t due = next_drawing_;
    if (time < due || !next_drawing_.compare_exchange_strong(due, time + frame_milliseconds)) return;

    constexpr std::size_t width = 24;
    fraction = fraction > 0 ? std::min(fraction, 1.0) : 0;
    const auto filled = static_cast<std::size_t>(fraction * width);
    const double elapsed = static_cast<double>(time - started_) / 1000;
    io::show_status(fmt::format("{} [{}{}] {}%{}", label_, std::string(filled, '#'),
                                std::string(width - filled, '.'), static_cast<int>(100 * fraction),
                                fraction > 0 ? time_left(elapsed * (1 - fraction) / fraction) : ""));
}

}  // namespace mseq::present
