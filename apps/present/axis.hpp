// A linear scale from values to pixels, with ticks at round numbers.
#pragma once

#include <vector>

#include "apps/present/figure.hpp"

namespace mseq::present {

/// The values that an axis must cover.
struct Extent {
    double low = 0;
    double high = 0;
    bool whole = false;  ///< ticks only at whole numbers
};

class Axis {
public:
    /// `start` and `end` are the pixels of the lowest and the highest value. `to_ticks` widens the extent to
    /// round numbers.
    Axis(Extent extent, double start, double end, bool to_ticks);

    [[nodiscard]] double pixel(double value) const;
    [[nodiscard]] const std::vector<double>& ticks() const { return ticks_; }
    [[nodiscard]] Text label(double tick) const;

    /// Draws it as a horizontal line with ticks, their labels and a title, which take 42 pixels below `y`.
    void draw_below(Figure& figure, double y, const Text& title) const;

private:
    Extent extent_;
    double start_;
    double end_;
    double step_ = 1;
    std::vector<double> ticks_;
};

}  // namespace mseq::present
