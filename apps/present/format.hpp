#pragma once

#include <cstdint>
#include <string_view>

namespace mseq::present {

enum class Format : std::uint8_t {
    text,
    json,      ///< written from a result's `to_json`, not from its Document
    markdown,  ///< figures go to SVG files beside the output file, or else into the text
    html,      ///< one self-contained page
    latex,     ///< a complete source file, with figures in TikZ
    csv,       ///< the tables alone, with an empty line between them
    svg,       ///< the figures alone, one below another
};

/// As --format takes it.
std::string_view name_of(Format format);
/// With its dot.
std::string_view extension_of(Format format);

}  // namespace mseq::present
