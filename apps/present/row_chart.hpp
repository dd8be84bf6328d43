// The frame of a chart with one named row for each thing, over a shared horizontal axis.
#pragma once

#include <cstddef>
#include <vector>

#include "apps/present/axis.hpp"
#include "apps/present/figure.hpp"

namespace mseq::present {

class RowChart {
public:
    /// Keeps a chart within one page.
    static constexpr std::size_t most_rows = 40;

    /// `right_margin` is the room for a label after each row.
    RowChart(Text caption, const std::vector<std::string>& names, Extent extent, const Text& axis_title,
             double right_margin);

    [[nodiscard]] double x(double value) const { return axis_.pixel(value); }
    /// The middle of a row.
    [[nodiscard]] static double y(std::size_t row);
    /// Writes in the right margin.
    void annotate(std::size_t row, Text text);

    Figure& figure() { return figure_; }

private:
    double right_;
    Axis axis_;
    Figure figure_;
};

}  // namespace mseq::present
