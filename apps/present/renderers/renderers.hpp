// One function for each format, in the file of that name.
#pragma once

#include "apps/io/output.hpp"
#include "apps/present/document.hpp"

namespace mseq::present {

void render_text(const Document& document, Language language, io::Output& output);
void render_markdown(const Document& document, Language language, io::Output& output);
void render_html(const Document& document, Language language, io::Output& output);
void render_latex(const Document& document, Language language, io::Output& output);
void render_csv(const Document& document, Language language, io::Output& output);
void render_svg(const Document& document, Language language, io::Output& output);

/// An <svg> element, which serves both inside a page and as a file.
std::string to_svg(const Figure& figure, Language language);
/// A tikzpicture, which needs `tikz_colours` in the preamble.
std::string to_tikz(const Figure& figure, Language language);
std::string tikz_colours();

/// Calls `visit` for each line of a listing.
template <typename Visit>
void for_each_line(std::string_view lines, Visit visit) {
    while (!lines.empty()) {
        const std::size_t end = lines.find('\n');
        visit(lines.substr(0, end));
        lines.remove_prefix(end == std::string_view::npos ? lines.size() : end + 1);
    }
}

}  // namespace mseq::present
