#pragma once

#include <cstddef>
#include <string_view>

namespace mseq::present {

/// Stands for bytes that are not UTF-8, as a file's name may hold.
inline constexpr char32_t replacement_letter = 0xFFFD;

/// Removes the first letter from `text`, which is not empty.
char32_t take_letter(std::string_view& text);

/// In the columns of a terminal.
std::size_t width_of(std::string_view text);

/// Calls `visit(letter, bytes)` for each letter. Tabs and line ends become blanks; other control characters
/// and malformed bytes become the replacement letter.
template <typename Visit>
void for_each_letter(std::string_view text, Visit visit) {
    while (!text.empty()) {
        const std::string_view rest = text;
        const char32_t letter = take_letter(text);
        if (letter == '\t' || letter == '\n' || letter == '\r') {
            visit(U' ', std::string_view(" "));
        } else if (letter < 0x20 || (letter >= 0x7F && letter < 0xA0) ||
                   (letter >= 0xFFFD && letter <= 0xFFFF)) {
            visit(replacement_letter, std::string_view("\uFFFD"));
        } else {
            visit(letter, rest.substr(0, rest.size() - text.size()));
        }
    }
}

}  // namespace mseq::present
