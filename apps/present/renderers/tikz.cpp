// Figures as TikZ. A pixel is 0.75 bp, as in CSS, so a figure has the same size on paper in both formats.
#include <fmt/core.h>

#include <array>

#include "apps/present/renderers/latex_text.hpp"
#include "apps/present/renderers/renderers.hpp"

namespace mseq::present {
namespace {

constexpr double points_per_pixel = 0.75;

std::string name_of(Colour colour) {
    return colour == Colour::none ? "none" : fmt::format("ink{}", static_cast<int>(colour));
}

std::string place(Point point) { return fmt::format("({:.1f},{:.1f})", point.x, point.y); }

std::string options(const Style& style) {
    return fmt::format("draw={},fill={},line width={:.2f}bp{}", name_of(style.stroke), name_of(style.fill),
                       points_per_pixel * style.width, style.dashed ? ",dashed" : "");
}

std::string command(const Path& path, Language /*language*/) {
    std::string text = fmt::format("\\path[{}] ", options(path.style));
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        if (i > 0) text += i % 8 == 0 ? "\n  --" : "--";
        text += place(path.points[i]);
    }
    return text + (path.style.fill == Colour::none ? ";\n" : "--cycle;\n");
}

std::string command(const Circle& circle, Language /*language*/) {
    return fmt::format("\\path[{}] {} circle[radius={:.2f}bp];\n", options(circle.style),
                       place(circle.centre), points_per_pixel * circle.radius);
}

std::string command(const Label& label, Language language) {
    if (label.text.empty()) return "";
    constexpr std::array anchors{"base west", "base", "base east"};
    const double drop = 0.33 * label.size;
    const Point baseline =
        label.upwards ? Point{label.at.x + drop, label.at.y} : Point{label.at.x, label.at.y + drop};
    // Scaled from the 10 pt font, since the other sizes may not be installed. Its letters run wider than
    // Times.
    return fmt::format("\\node[anchor={},text={},scale={:.2f}{}] at {} {{{}}};\n",
                       anchors[static_cast<std::size_t>(label.anchor)], name_of(label.colour),
                       0.93 * points_per_pixel * label.size / 10, label.upwards ? ",rotate=90" : "",
                       place(baseline), to_latex(label.text, language));
}

}  // namespace

std::string tikz_colours() {
    std::string text;
    for (std::size_t i = 1; i < colour_count; ++i) {
        const auto colour = static_cast<Colour>(i);
        text += fmt::format("\\definecolor{{{}}}{{HTML}}{{{}}}\n", name_of(colour), rgb_of(colour));
    }
    return text;
}

std::string to_tikz(const Figure& figure, Language language) {
    std::string text = fmt::format(
        "\\begin{{tikzpicture}}[x={0}bp,y=-{0}bp,line join=round,inner sep=0]\n\\useasboundingbox (0,0) "
        "rectangle {1};\n",
        points_per_pixel, place({figure.width, figure.height}));
    for (const Shape& shape : figure.shapes)
        text += std::visit([&](const auto& one) { return command(one, language); }, shape);
    return text + "\\end{tikzpicture}\n";
}

}  // namespace mseq::present
