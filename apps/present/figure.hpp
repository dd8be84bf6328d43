// A picture as a list of shapes, drawn in order as SVG or TikZ. Units are CSS pixels; y grows downwards.
#pragma once

#include <cstdint>
#include <variant>
#include <vector>

#include "apps/present/text.hpp"

namespace mseq::present {

/// The width of the text on a page, and so of the widest figure that is not scaled down.
inline constexpr double page_width = 660;

struct Point {
    double x = 0;
    double y = 0;
};

/// Few colours, which stay apart in a grey print.
enum class Colour : std::uint8_t {
    none,
    black,
    grey,
    light_grey,
    white,
    blue,
    light_blue,
    red,
    light_red,
    green,
    ochre,
    violet
};

inline constexpr std::size_t colour_count = 12;

/// Six hexadecimal digits.
std::string_view rgb_of(Colour colour);

struct Style {
    Colour stroke = Colour::black;
    Colour fill = Colour::none;
    double width = 1;
    bool dashed = false;
};

/// Straight segments; a polygon if it is filled.
struct Path {
    std::vector<Point> points;
    Style style{};
};

struct Circle {
    Point centre;
    double radius = 0;
    Style style{};
};

enum class Anchor : std::uint8_t { start, middle, end };

/// One line of text, centred vertically on `at`.
struct Label {
    Point at;
    Text text;
    Anchor anchor = Anchor::middle;
    double size = 13;
    Colour colour = Colour::black;
    bool upwards = false;
};

/// About how wide a label will be, in whichever language needs more room.
double estimated_width(const Text& text, double size);

using Shape = std::variant<Path, Circle, Label>;

struct Figure {
    double width = page_width;
    double height = 0;
    Text caption{};
    std::vector<Shape> shapes{};

    void line(std::vector<Point> points, Style style = {});
    /// A line with a head at its last point.
    void arrow(std::vector<Point> points, Style style = {});
    void box(Point corner, Point opposite, Style style = {});
    void circle(Point centre, double radius, Style style = {});
    void label(Label label);
};

}  // namespace mseq::present
