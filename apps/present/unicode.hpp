#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace mseq::present {

/// Stands for bytes that are not UTF-8, as a file's name may hold.
inline constexpr char32_t replacement_letter = 0xFFFD;

/// Removes the first letter from `text`, which is not empty.
char32_t take_letter(std::string_view& text);

/// A Latin or Cyrillic letter, in lower case if it is of the English or Russian alphabet; 0 for any other
/// sign.
char32_t lower_letter(char32_t letter);

/// In the columns of a terminal.
std::size_t width_of(std::string_view text);

/// `text`, or as much of it as fits in that many letters with an ellipsis.
std::string shortened(std::string_view text, std::size_t letters);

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
