#pragma once

#include <cstdint>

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

}  // namespace mseq::present
