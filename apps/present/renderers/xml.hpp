#pragma once

#include <string>
#include <string_view>

#include "apps/present/unicode.hpp"

namespace mseq::present {

/// Safe in an element's content and in a quoted attribute, for HTML and SVG alike.
inline std::string escape_xml(std::string_view plain) {
    std::string text;
    text.reserve(plain.size());
    for_each_letter(plain, [&](char32_t letter, std::string_view bytes) {
        switch (letter) {
        case '&':
            text += "&amp;";
            break;
        case '<':
            text += "&lt;";
            break;
        case '>':
            text += "&gt;";
            break;
        case '"':
            text += "&quot;";
            break;
        default:
            text += bytes;
        }
    });
    return text;
}

}  // namespace mseq::present
