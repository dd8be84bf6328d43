// Splits a typed formula into the pieces that a typesetter treats differently.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace mseq::present {

struct Token {
    enum class Kind : std::uint8_t {
        variable,   ///< italic
        upright,    ///< a number, a bracket, a sign, or the name of a function
        operation,  ///< with room on both sides, except in a superscript or subscript
        space,
        raise,  ///< opens a superscript
        lower,  ///< opens a subscript
        close,  ///< ends the latest of those two
    };
    Kind kind;
    std::string_view text{};   ///< in Unicode, not yet escaped
    std::string_view latex{};  ///< if it is not just `text`
};

/// The tokens refer to `source`. Every `raise` and `lower` has its `close`, whatever the source.
std::vector<Token> split_formula(std::string_view source);

}  // namespace mseq::present
