// Figures as SVG, in the subset that browsers, Word, LibreOffice and Inkscape all draw alike.
#include <fmt/core.h>

#include <array>
#include <cmath>
#include <mseq/error.hpp>
#include <utility>

#include "apps/present/renderers/formula.hpp"
#include "apps/present/renderers/renderers.hpp"
#include "apps/present/renderers/xml.hpp"

namespace mseq::present {
namespace {

double rounded(double pixels) { return std::round(pixels * 10) / 10; }

std::string paint(Colour colour) {
    return colour == Colour::none ? "none" : fmt::format("#{}", rgb_of(colour));
}

std::string attributes(const Style& style) {
    std::string text = fmt::format(R"(fill="{}")", paint(style.fill));
    if (style.stroke != Colour::none) text += fmt::format(R"( stroke="{}")", paint(style.stroke));
    if (style.width != 1) text += fmt::format(R"( stroke-width="{}")", style.width);
    if (style.dashed) text += R"( stroke-dasharray="5 4")";
    return text;
}

// Firefox ignores baseline-shift, so each piece moves from where the piece before it stood.
class Line {
public:
    explicit Line(double size) : levels_{{0, size}} {}

    void add(std::string_view plain, std::string_view attributes = "") {
        std::string all(attributes);
        const Level& level = levels_.back();
        if (level.shift != shift_)
            all += fmt::format(R"( dy="{}")", rounded(level.shift - std::exchange(shift_, level.shift)));
        if (levels_.size() > 1) all += fmt::format(R"( font-size="{}")", rounded(level.size));
        text_ += all.empty() ? escape_xml(plain) : fmt::format("<tspan{}>{}</tspan>", all, escape_xml(plain));
    }

    void add_formula(std::string_view source) {
        for (const Token& token : split_formula(source)) {
            const Level level = levels_.back();
            switch (token.kind) {
            case Token::Kind::variable:
                add(token.text, R"( font-style="italic")");
                break;
            case Token::Kind::upright:
                add(token.text);
                break;
            case Token::Kind::operation:
                add(levels_.size() > 1 ? std::string(token.text) : fmt::format("\u00A0{}\u00A0", token.text));
                break;
            case Token::Kind::space:
                add("\u00A0");
                break;
            case Token::Kind::raise:
                levels_.push_back({level.shift - 0.38 * level.size, 0.72 * level.size});
                break;
            case Token::Kind::lower:
                levels_.push_back({level.shift + 0.22 * level.size, 0.72 * level.size});
                break;
            case Token::Kind::close:
                levels_.pop_back();
                break;
            }
        }
    }

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    struct Level {
        double shift;
        double size;
    };
    std::vector<Level> levels_;
    double shift_ = 0;
    std::string text_;
};

std::string element(const Path& path, Language /*language*/) {
    std::string points;
    for (const Point& point : path.points)
        points += fmt::format("{}{},{}", points.empty() ? "" : " ", rounded(point.x), rounded(point.y));
    return fmt::format("<{} points=\"{}\" {}/>\n", path.style.fill == Colour::none ? "polyline" : "polygon",
                       points, attributes(path.style));
}

std::string element(const Circle& circle, Language /*language*/) {
    return fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"{}\" {}/>\n", rounded(circle.centre.x),
                       rounded(circle.centre.y), circle.radius, attributes(circle.style));
}

std::string element(const Label& label, Language language) {
    if (label.text.empty()) return "";
    Line line(label.size);
    for (const Span& span : translate(label.text, language)) {
        if (span.kind == Span::Kind::formula) {
            line.add_formula(span.value);
        } else if (span.kind == Span::Kind::code) {
            line.add(span.value, R"( font-family="Consolas,'Liberation Mono',Menlo,monospace")");
        } else {
            line.add(span.value, span.kind == Span::Kind::strong ? R"( font-weight="bold")" : "");
        }
    }
    constexpr std::array anchors{R"( text-anchor="start")", "", R"( text-anchor="end")"};
    std::string more = anchors[static_cast<std::size_t>(label.anchor)];
    if (label.colour != Colour::black) more += fmt::format(R"( fill="{}")", paint(label.colour));
    if (label.upwards)
        more +=
            fmt::format(R"svg( transform="rotate(-90 {} {})")svg", rounded(label.at.x), rounded(label.at.y));
    const double baseline = label.at.y + 0.33 * label.size;
    return fmt::format("<text x=\"{}\" y=\"{}\" font-size=\"{}\"{}>{}</text>\n", rounded(label.at.x),
                       rounded(baseline), rounded(label.size), more, line.text());
}

std::string elements(const Figure& figure, Language language) {
    std::string text;
    for (const Shape& shape : figure.shapes)
        text += std::visit([&](const auto& one) { return element(one, language); }, shape);
    return text;
}

// On white, so that it can be read on a dark page too.
std::string enclose(double width, double height, std::string_view title, std::string_view content) {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{0}" height="{1}" viewBox="0 0 {0} {1}" )"
        R"(font-family="'Times New Roman','Liberation Serif',Times,serif" text-anchor="middle" )"
        R"(stroke-linejoin="round" fill="{2}">)"
        "\n<title>{3}</title>\n<rect width=\"{0}\" height=\"{1}\" fill=\"#FFFFFF\"/>\n{4}</svg>\n",
        std::ceil(width), std::ceil(height), paint(Colour::black), escape_xml(title), content);
}

}  // namespace

std::string to_svg(const Figure& figure, Language language) {
    return enclose(figure.width, figure.height, to_plain(figure.caption, language),
                   elements(figure, language));
}

void render_svg(const Document& document, Language language, io::Output& output) {
    constexpr double margin = 10;
    constexpr double caption_height = 26;
    std::string content;
    double top = margin;
    for (const Block& block : document.blocks()) {
        const auto* figure = std::get_if<Figure>(&block);
        if (figure == nullptr) continue;
        if (!figure->caption.empty()) {
            content += element(
                Label{{margin + page_width / 2, top + 10}, figure->caption, Anchor::middle, 15}, language);
            top += caption_height;
        }
        content += fmt::format("<g transform=\"translate({} {})\">\n{}</g>\n",
                               rounded(margin + (page_width - figure->width) / 2), rounded(top),
                               elements(*figure, language));
        top += figure->height + margin;
    }
    if (content.empty()) throw InputError("this result has nothing to draw; choose another --format");
    output.write(enclose(page_width + 2 * margin, top, to_plain(document.title(), language), content));
}

}  // namespace mseq::present
