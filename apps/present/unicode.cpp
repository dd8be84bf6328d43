#include "apps/present/unicode.hpp"

#include <array>
#include <bit>

#include "gf2/characters.hpp"

namespace mseq::present {

char32_t take_letter(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;

    const auto size = static_cast<std::size_t>(std::countl_one(lead));
    if (size < 2 || size > 4) return replacement_letter;
    char32_t letter = lead & (0x7FU >> size);
    for (std::size_t i = 1; i < size; ++i) {
        if (text.empty() || !continues_character(text.front())) return replacement_letter;
        letter = letter << 6 | (static_cast<unsigned char>(text.front()) & 0x3FU);
        text.remove_prefix(1);
    }
    constexpr std::array<char32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
    const bool is_surrogate = letter >= 0xD800 && letter < 0xE000;
    return letter < least[size] || letter > 0x10FFFF || is_surrogate ? replacement_letter : letter;
}

char32_t lower_letter(char32_t letter) {
    if ((letter >= 'A' && letter <= 'Z') || (letter >= U'А' && letter <= U'Я')) return letter + 32;
    return (letter >= 'a' && letter <= 'z') || (letter >= 0xC0 && letter < 0x500) ? letter : 0;
}

std::size_t width_of(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        const char32_t letter = take_letter(text);
        const bool is_accent = letter >= 0x300 && letter < 0x370;
        width += is_accent ? 0 : 1;
    }
    return width;
}

std::string shortened(std::string_view text, std::size_t letters) {
    if (width_of(text) <= letters) return std::string(text);
    std::string_view rest = text;
    for (std::size_t i = 1; i < letters; ++i) take_letter(rest);
    return std::string(text.substr(0, text.size() - rest.size())) + "…";
}

}  // namespace mseq::present
