#include "apps/present/figure.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "apps/present/unicode.hpp"

namespace mseq::present {

void Figure::line(std::vector<Point> points, Style style) {
    shapes.emplace_back(Path{std::move(points), style});
}

void Figure::arrow(std::vector<Point> points, Style style) {
    constexpr double head_length = 7;
    constexpr double half_width = 2.6;
    const Point tip = points.back();
    const Point from = points[points.size() - 2];
    const double length = std::hypot(tip.x - from.x, tip.y - from.y);
    const Point along{(tip.x - from.x) / length, (tip.y - from.y) / length};
    const Point base{tip.x - head_length * along.x, tip.y - head_length * along.y};

    points.back() = base;
    line(std::move(points), style);
    line({tip,
          {base.x - half_width * along.y, base.y + half_width * along.x},
          {base.x + half_width * along.y, base.y - half_width * along.x}},
         {Colour::none, style.stroke});
}

void Figure::box(Point corner, Point opposite, Style style) {
    std::vector<Point> points{corner, {opposite.x, corner.y}, opposite, {corner.x, opposite.y}};
    if (style.fill == Colour::none) points.push_back(corner);
    line(std::move(points), style);
}

void Figure::circle(Point centre, double radius, Style style) {
    shapes.emplace_back(Circle{centre, radius, style});
}

void Figure::label(Label label) { shapes.emplace_back(std::move(label)); }

double estimated_width(const Text& text, double size) {
    const std::size_t letters =
        std::max(width_of(to_plain(text, Language::english)), width_of(to_plain(text, Language::russian)));
    return 0.55 * size * static_cast<double>(letters);
}

std::string_view rgb_of(Colour colour) {
    constexpr std::array<std::string_view, colour_count> codes{"000000", "1A1A1A", "707070", "DDDDDD",
                                                               "FFFFFF", "1F4E9C", "DBE6F6", "C8452D",
                                                               "F0B9A8", "2E7D4F", "B8860B", "7B4FA0"};
    return codes[static_cast<std::size_t>(colour)];
}

}  // namespace mseq::present
