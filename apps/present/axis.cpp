#include "apps/present/axis.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace mseq::present {
namespace {

// The least of 1, 2 and 5 times a power of ten that reaches `least`.
double round_step(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1.0, 2.0, 5.0}) {
        if (factor * power >= least * (1 - 1e-9)) return factor * power;
    }
    return 10 * power;
}

}  // namespace

Axis::Axis(Extent extent, double start, double end, bool to_ticks)
    : extent_(extent), start_(start), end_(end) {
    constexpr double largest = 1e300;  // so that the span is finite
    extent_.low = std::clamp(extent_.low, -largest, largest);
    extent_.high = std::clamp(extent_.high, -largest, largest);
    const double size = std::max(std::abs(extent_.low), std::abs(extent_.high));
    if (extent_.high - extent_.low <= size * 1e-9 + 1 / largest) {
        const double margin = size < 1e-100 ? 1 : size / 10;
        extent_.high += margin;
        if (extent_.low != 0) extent_.low -= margin;
    }

    const bool is_vertical = end < start;
    const double digits = std::clamp(std::log10(size + 1), 1.0, 8.0);
    const double least_gap = is_vertical ? 26 : 28 + 7 * digits;
    step_ = round_step((extent_.high - extent_.low) * least_gap / std::abs(end - start));
    if (extent_.whole) step_ = std::max(step_, 1.0);

    constexpr double slack = 1e-6;
    if (to_ticks) {
        // A value just below zero, as -1 beside a peak of 1023, does not deserve a whole step.
        const bool barely_negative = extent_.low < 0 && extent_.low > -step_ / 2;
        extent_.low =
            barely_negative ? extent_.low - step_ / 4 : step_ * std::floor(extent_.low / step_ + slack);
        const double top = step_ * std::ceil(extent_.high / step_ - slack);
        extent_.high = std::min(top, extent_.high + step_ / 3);
    }
    const double first = std::ceil(extent_.low / step_ - slack);
    const auto count = static_cast<int>(std::floor(extent_.high / step_ + slack) - first) + 1;
    for (int i = 0; i < count; ++i) ticks_.push_back((first + i) * step_);
}

double Axis::pixel(double value) const {
    return start_ +
           (end_ - start_) * std::clamp((value - extent_.low) / (extent_.high - extent_.low), 0.0, 1.0);
}

Text Axis::label(double tick) const {
    const double size = std::max(std::abs(extent_.low), std::abs(extent_.high));
    if (std::abs(tick) < step_ / 2) return "0";
    if (size < 1e7 && size >= 1e-3) {
        const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step_) + 1e-9)));
        return formula(fmt::format("{:.{}f}", tick, decimals));
    }
    const double exponent = std::floor(std::log10(size));
    return formula(
        fmt::format("{:.9g}*10^({})", tick / std::pow(10.0, exponent), static_cast<int>(exponent)));
}

void Axis::draw_below(Figure& figure, double y, const Text& title) const {
    figure.line({{start_, y}, {end_, y}});
    for (const double tick : ticks_) {
        figure.line({{pixel(tick), y}, {pixel(tick), y + 4}});
        figure.label({{pixel(tick), y + 14}, label(tick), Anchor::middle, 12});
    }
    figure.label({{(start_ + end_) / 2, y + 33}, title});
}

}  // namespace mseq::present
