#include "apps/present/row_chart.hpp"

#include <algorithm>

#include "apps/present/unicode.hpp"

namespace mseq::present {
namespace {

constexpr double row_height = 22;
constexpr double name_size = 12;
constexpr std::size_t longest_name = 28;

double left_edge(const std::vector<std::string>& names) {
    std::size_t letters = 3;
    for (const std::string& name : names) letters = std::max(letters, std::min(width_of(name), longest_name));
    return 14 + 0.72 * name_size * static_cast<double>(letters);  // names are often in capitals
}

}  // namespace

RowChart::RowChart(Text caption, const std::vector<std::string>& names, Extent extent, const Text& axis_title,
                   double right_margin)
    : right_(page_width - right_margin), axis_(extent, left_edge(names), right_, false) {
    const double bottom = y(names.size()) - row_height / 2 + 3;
    figure_ = {page_width, bottom + (axis_title.empty() ? 24 : 44), std::move(caption)};
    for (const double tick : axis_.ticks())
        figure_.line({{x(tick), 2}, {x(tick), bottom}}, {Colour::light_grey, Colour::none, 0.7});
    const double left = left_edge(names);
    for (std::size_t row = 0; row < names.size(); ++row) {
        figure_.label({{left - 8, y(row)}, shortened(names[row], longest_name), Anchor::end, name_size});
    }
    axis_.draw_below(figure_, bottom, axis_title);
}

double RowChart::y(std::size_t row) { return 2 + row_height * (static_cast<double>(row) + 0.5); }

void RowChart::annotate(std::size_t row, Text text) {
    figure_.label({{right_ + 8, y(row)}, std::move(text), Anchor::start, name_size});
}

}  // namespace mseq::present
