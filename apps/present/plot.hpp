// Plots with axes, as figures whose size does not grow with the data.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "apps/present/figure.hpp"

namespace mseq::present {

enum class Mark : std::uint8_t {
    line,      ///< joined points, with dots while there are few
    stems,     ///< a spectrum's lines, rising from zero
    steps,     ///< each value holds until the next point
    bars,      ///< a histogram's columns, centred on x
    dots,      ///< points alone
    dashes,    ///< a dashed line: theory, a mean or a bound
    whiskers,  ///< intervals, as pairs of points; in the colour of the series before
};

inline constexpr std::array series_colours{Colour::blue,  Colour::red,   Colour::grey,
                                           Colour::green, Colour::ochre, Colour::violet};

struct Series {
    std::vector<Point> points;  ///< by ascending x
    Mark mark = Mark::line;
    Text name{};                   ///< for the legend, if not empty
    Colour colour = Colour::none;  ///< none takes the next of `series_colours`
    double bar_width = 0;          ///< 0 for the distance between the points
};

struct Plot {
    Text caption;
    Text x_title;
    Text y_title;
    std::vector<Series> series;
    bool from_zero = true;  ///< whether the y axis must include 0
    double height = 230;
};

/// The points (first_x + i * step_x, y(i)) for i below `count`, or, where there are more than a page can
/// show, the lowest and highest of each narrow stretch: every peak stays.
std::vector<Point> sample(std::size_t count, const std::function<double(std::size_t)>& y, double first_x = 0,
                          double step_x = 1);

Figure draw(const Plot& plot);

}  // namespace mseq::present
