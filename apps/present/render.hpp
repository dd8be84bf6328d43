#pragma once

#include "apps/io/output.hpp"
#include "apps/present/document.hpp"
#include "apps/present/format.hpp"

namespace mseq::present {

/// Writes `document` in any format but JSON.
void render(const Document& document, Format format, Language language, io::Output& output);

}  // namespace mseq::present
