// Text as LaTeX source that pdflatex compiles, whatever the text holds.
#pragma once

#include <string>
#include <string_view>

#include "apps/present/text.hpp"

namespace mseq::present {

/// A letter that the standard fonts lack is shown by its number, as [U+4E2D].
std::string escape_latex(std::string_view plain, Language language);

/// What goes between the dollar signs. Markdown uses it too.
std::string latex_formula(std::string_view source, Language language);

std::string to_latex(const Text& text, Language language);

}  // namespace mseq::present
