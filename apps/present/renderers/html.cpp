// One self-contained page. Its tables are real ones, with their rules and alignment on the cells themselves,
// which is what survives a paste into a word processor.
#include <fmt/core.h>

#include "apps/present/renderers/formula.hpp"
#include "apps/present/renderers/renderers.hpp"
#include "apps/present/renderers/row_writer.hpp"
#include "apps/present/renderers/strips.hpp"
#include "apps/present/renderers/xml.hpp"

namespace mseq::present {
namespace {

constexpr std::string_view style_sheet = R"(
body { font: 16px/1.4 'Times New Roman', 'Liberation Serif', Times, serif; color: #1a1a1a; background: #fff;
  max-width: 660px; margin: 40px auto; padding: 0 16px; overflow-wrap: break-word; }
h1 { font-size: 25px; font-weight: normal; text-align: center; margin: 0 0 18px; }
h2 { font-size: 19px; margin: 26px 0 8px; }
h3 { font-size: 16px; margin: 18px 0 6px; }
h1, h2, h3, caption { break-after: avoid; }
p { margin: 6px 0; }
sup, sub { font-size: 72%; line-height: 0; }
code, pre, .bits { font-family: Consolas, 'Liberation Mono', Menlo, monospace; font-size: 13px; }
code { overflow-wrap: anywhere; }
pre { overflow-x: auto; }
table { border-collapse: collapse; }
table.fields { margin: 6px 0; }
.fields td { padding: 1px 16px 1px 0; vertical-align: baseline; }
.fields td:first-child { white-space: nowrap; color: #505050; }
.fields td + td { overflow-wrap: anywhere; }
.scroll { overflow-x: auto; margin: 12px 0; }
.data { margin: 0 auto; font-size: 14px; line-height: 1.3; border-top: 1.5px solid; border-bottom: 1.5px solid; }
.data th { border-bottom: 1px solid; font-weight: normal; padding: 3px 7px; vertical-align: bottom; }
.data td { padding: 1px 7px; height: 18px; vertical-align: baseline; }
.data .narrow { padding-left: 4px; padding-right: 4px; }
.data .strip { border-left: 1px solid #707070; padding-left: 12px; }
.form td { border: 1px solid #bbb; height: 20px; min-width: 10px; }
.dense { font-size: 11px; }
.dense td, .dense th, .dense .narrow { padding-left: 3px; padding-right: 3px; }
caption { padding-bottom: 4px; white-space: nowrap; }
figure { margin: 14px 0; text-align: center; }
figure, tr, .whole { break-inside: avoid; }
figcaption { font-size: 14px; }
svg { max-width: 100%; height: auto; }
p.blank { border-bottom: 1px solid #bbb; height: 26px; margin: 0; }
hr { border: 0; border-top: 1px dashed #bbb; margin: 40px 0; page-break-after: always; }
@page { size: A4; margin: 17mm; }
@media print { body { margin: 0 auto; padding: 0; } hr { border: 0; margin: 0; } .scroll { overflow: visible; } }
)";

std::string typeset(std::string_view source) {
    std::string text;
    std::vector<std::string_view> open;
    for (const Token& token : split_formula(source)) {
        const std::string plain = escape_xml(token.text);
        switch (token.kind) {
        case Token::Kind::variable:
            text += "<i>" + plain + "</i>";
            break;
        case Token::Kind::upright:
            text += plain;
            break;
        case Token::Kind::operation:
            // Only a long formula may break, and only after an operation.
            text +=
                open.empty() ? fmt::format("&nbsp;{}{}", plain, source.size() > 30 ? " " : "&nbsp;") : plain;
            break;
        case Token::Kind::space:
            text += ' ';
            break;
        case Token::Kind::raise:
        case Token::Kind::lower:
            text += fmt::format("<{}>", open.emplace_back(token.kind == Token::Kind::raise ? "sup" : "sub"));
            break;
        case Token::Kind::close:
            text += fmt::format("</{}>", open.back());
            open.pop_back();
            break;
        }
    }
    return text;
}

class HtmlRenderer {
public:
    HtmlRenderer(Language language, io::Output& output) : language_(language), output_(output) {}

    [[nodiscard]] std::string markup(const Text& text) const {
        std::string html;
        for (const Span& span : translate(text, language_)) {
            if (span.kind == Span::Kind::formula) {
                html += typeset(span.value);
            } else if (span.kind == Span::Kind::plain) {
                html += escape_xml(span.value);
            } else {
                html += fmt::format("<{0}>{1}</{0}>", span.kind == Span::Kind::code ? "code" : "b",
                                    escape_xml(span.value));
            }
        }
        return html;
    }

    void operator()(const Heading& heading) {
        output_.write(fmt::format("<h{0}>{1}</h{0}>\n", heading.level + 1, markup(heading.text)));
    }

    void operator()(const Paragraph& paragraph) { output_.write("<p>" + markup(paragraph.text) + "</p>\n"); }

    void operator()(const Fields& block) {
        output_.write("<table class=\"fields\">\n");
        for (const Field& field : block.fields) {
            output_.write(
                fmt::format("<tr><td>{}</td><td>{}</td></tr>\n", markup(field.name), markup(field.value)));
        }
        output_.write("</table>\n");
    }

    void operator()(const Listing& listing) {
        output_.write("<pre>\n");
        for_each_line(listing.lines, [&](std::string_view line) { output_.write(escape_xml(line) + '\n'); });
        output_.write("</pre>\n");
    }

    void operator()(const Table& table) {
        for (const Table& page : in_strips(table, language_)) write_table(page, table);
    }

    void operator()(const Figure& figure) {
        output_.write("<figure>\n" + to_svg(figure, language_));
        if (!figure.caption.empty()) {
            output_.write("<figcaption>" + markup(message("page.figure", ++figures_, figure.caption)) +
                          "</figcaption>\n");
        }
        output_.write("</figure>\n");
    }

    void operator()(const Blank& blank) {
        for (int i = 0; i < blank.lines; ++i) output_.write("<p class=\"blank\">&nbsp;</p>\n");
    }

    void operator()(const PageBreak& /*page_break*/) { output_.write("<hr>\n"); }

private:
    [[nodiscard]] std::vector<CellSyntax> syntax(const Table& page, std::size_t strip_columns,
                                                 std::string_view tag) const {
        const std::vector<std::size_t> widths = column_widths(page, language_);
        std::vector<CellSyntax> cells;
        for (std::size_t i = 0; i < widths.size(); ++i) {
            const Column::Kind kind = page.columns[i].kind;
            std::string classes = kind == Column::Kind::bits && tag == "td" ? " bits" : "";
            if (widths[i] <= 2 && strip_columns > 2) classes += " narrow";
            if (i > 0 && i % strip_columns == 0) classes += " strip";
            if (!classes.empty()) classes = fmt::format(R"( class="{}")", classes.substr(1));
            cells.push_back({fmt::format(R"({}<{} align="{}"{}>)", i == 0 ? "<tr>" : "", tag,
                                         kind == Column::Kind::number ? "right" : "left", classes),
                             fmt::format("</{}>{}", tag, i + 1 == widths.size() ? "</tr>\n" : "")});
        }
        return cells;
    }

    void write_table(const Table& page, const Table& original) {
        const bool is_dense = page.columns.size() > 6 && estimated_width(page, language_) > page_width;
        const bool is_short = !page.stream && page.rows.size() <= 32;
        output_.write(fmt::format("<div class=\"scroll{}\"><table class=\"data{}{}\">\n",
                                  is_short ? " whole" : "", is_dense ? " dense" : "",
                                  original.is_form ? " form" : ""));
        if (!page.caption.empty()) output_.write("<caption>" + markup(page.caption) + "</caption>\n");
        const auto cell = [&](const Text& text, Column::Kind) { return markup(text); };
        output_.write("<thead>");
        RowWriter(page, syntax(page, original.columns.size(), "th"), cell, output_).write_titles();
        output_.write("</thead><tbody>\n");
        RowWriter(page, syntax(page, original.columns.size(), "td"), cell, output_).write_rows();
        output_.write("</tbody></table></div>\n");
    }

    Language language_;
    io::Output& output_;
    int figures_ = 0;
};

}  // namespace

void render_html(const Document& document, Language language, io::Output& output) {
    HtmlRenderer renderer(language, output);
    const std::string title = document.title().empty() ? "mseq" : to_plain(document.title(), language);
    output.write(fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{}</title>
<style>{}</style>
</head>
<body>
)",
                             language == Language::russian ? "ru" : "en", escape_xml(title), style_sheet));
    if (!document.title().empty()) output.write("<h1>" + renderer.markup(document.title()) + "</h1>\n");
    for (const Block& block : document.blocks()) std::visit(renderer, block);
    output.write("</body>\n</html>\n");
}

}  // namespace mseq::present
