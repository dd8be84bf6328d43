// Plain text, for a terminal.
#include <algorithm>

#include "apps/present/renderers/renderers.hpp"
#include "apps/present/renderers/row_writer.hpp"
#include "apps/present/unicode.hpp"

namespace mseq::present {
namespace {

// Without control characters, which a terminal would obey.
std::string printable(std::string_view plain) {
    std::string text;
    text.reserve(plain.size());
    for_each_letter(plain, [&](char32_t /*letter*/, std::string_view bytes) { text += bytes; });
    return text;
}

class TextRenderer {
public:
    TextRenderer(Language language, io::Output& output) : language_(language), output_(output) {}

    void operator()(const Heading& heading) {
        start(Spacing::apart);
        line(words(heading.text));
        if (heading.level == 1) line(std::string(width_of(words(heading.text)), '-'));
        last_ = Spacing::none;
    }

    void operator()(const Paragraph& paragraph) {
        start(Spacing::close);
        line(words(paragraph.text));
    }

    void operator()(const Fields& block) {
        start(Spacing::close);
        std::size_t width = 0;
        for (const Field& field : block.fields) width = std::max(width, width_of(words(field.name)));
        for (const Field& field : block.fields) {
            const std::string name = words(field.name);
            line(field.value.empty()
                     ? name
                     : name + std::string(width + 2 - width_of(name), ' ') + words(field.value));
        }
    }

    void operator()(const Listing& listing) {
        start(Spacing::apart);
        for_each_line(listing.lines, [&](std::string_view text) { line(printable(text)); });
    }

    void operator()(const Table& table) {
        start(Spacing::apart);
        if (!table.caption.empty()) line(words(table.caption));
        const std::vector<std::size_t> widths = column_widths(table, language_);
        std::vector<CellSyntax> syntax;
        for (std::size_t i = 0; i < widths.size(); ++i) {
            const bool is_tight = i > 1 && widths[i] <= 2 && widths[i - 1] <= 2;  // a register's cells
            syntax.push_back({std::string(i == 0 ? 0 : 2 - static_cast<std::size_t>(is_tight), ' '),
                              i + 1 == widths.size() ? "\n" : "", widths[i],
                              table.columns[i].kind == Column::Kind::number});
        }
        RowWriter rows(
            table, std::move(syntax), [&](const Text& text, Column::Kind) { return words(text); }, output_);
        rows.write_titles();
        rows.write_rows();
    }

    void operator()(const Figure& /*figure*/) {}

    void operator()(const Blank& blank) {
        output_.write(std::string(static_cast<std::size_t>(blank.lines), '\n'));
    }

    void operator()(const PageBreak& /*page_break*/) { last_ = Spacing::apart; }

    void title(const Text& text) {
        line(words(text));
        last_ = Spacing::apart;
    }

private:
    enum class Spacing : std::uint8_t { none, close, apart };

    void start(Spacing next) {
        if (last_ == Spacing::apart || (last_ == Spacing::close && next == Spacing::apart)) output_.put('\n');
        last_ = next;
    }

    [[nodiscard]] std::string words(const Text& text) const { return printable(to_plain(text, language_)); }

    void line(std::string_view text) {
        output_.write(text);
        output_.put('\n');
    }

    Language language_;
    io::Output& output_;
    Spacing last_ = Spacing::none;
};

}  // namespace

void render_text(const Document& document, Language language, io::Output& output) {
    TextRenderer renderer(language, output);
    if (!document.title().empty()) renderer.title(document.title());
    for (const Block& block : document.blocks()) std::visit(renderer, block);
}

}  // namespace mseq::present
