// What Natural and Polynomial share: numbers kept as words, least significant first.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include <mseq/natural.hpp>

namespace mseq {

inline void trim_words(std::vector<Word>& words) {
    while (!words.empty() && words.back() == 0) words.pop_back();
}

/// Leading zero words are allowed.
inline std::size_t bit_length(std::span<const Word> words) {
    std::size_t size = words.size();
    while (size > 0 && words[size - 1] == 0) --size;
    return size == 0 ? 0 : size * word_bits - static_cast<std::size_t>(std::countl_zero(words[size - 1]));
}

inline std::strong_ordering compare_words(std::span<const Word> a, std::span<const Word> b) {
    if (a.size() != b.size()) return a.size() <=> b.size();
    return std::lexicographical_compare_three_way(a.rbegin(), a.rend(), b.rbegin(), b.rend());
}

inline bool has_odd_weight(std::span<const Word> words) {
    Word sum = 0;
    for (const Word word : words) sum ^= word;
    return __builtin_parityll(sum) != 0;
}

/// The 64 bits from bit `first` up; zeros past the end.
inline Word bits_at(std::span<const Word> words, std::size_t first) {
    const std::size_t index = first / word_bits;
    const Word low = index < words.size() ? words[index] : 0;
    const Word high = index + 1 < words.size() ? words[index + 1] : 0;
    return low >> (first % word_bits) | high << 1 << (63 - first % word_bits);
}

/// Writes words.size() + 1 words: `words` shifted left by 0 to 63 bits.
inline void shift_left(Word* out, std::span<const Word> words, std::size_t shift) {
    Word below = 0;
    for (const Word word : words) {
        *out++ = word << shift | below >> 1 >> (63 - shift);
        below = word;
    }
    *out = below >> 1 >> (63 - shift);
}

constexpr Word reverse_word(Word word) {
    word = (word & 0x5555555555555555) << 1 | (word >> 1 & 0x5555555555555555);
    word = (word & 0x3333333333333333) << 2 | (word >> 2 & 0x3333333333333333);
    word = (word & 0x0f0f0f0f0f0f0f0f) << 4 | (word >> 4 & 0x0f0f0f0f0f0f0f0f);
    return __builtin_bswap64(word);
}

/// Reads digits of 1, 3 or 4 bits each, highest first. Empty if there are none, or one is not of that base.
inline std::optional<std::vector<Word>> words_from_digits(std::string_view digits, std::size_t digit_bits) {
    static constexpr auto values = [] {
        std::array<std::uint8_t, 256> table{};
        table.fill(0xff);
        for (std::uint8_t value = 0; value < 10; ++value) table[std::size_t{'0'} + value] = value;
        for (std::uint8_t value = 10; value < 16; ++value)
            table[std::size_t{'a'} - 10 + value] = table[std::size_t{'A'} - 10 + value] = value;
        return table;
    }();
    if (digits.empty()) return std::nullopt;
    std::vector<Word> words(words_for(digits.size() * digit_bits) + 1);
    const std::size_t run = digit_bits == 4 ? 16 : digit_bits == 3 ? 21 : 64;
    for (std::size_t position = 0; !digits.empty(); position += run * digit_bits) {
        const std::size_t rest = digits.size() - std::min(run, digits.size());
        Word bits = 0;
        Word seen = 0;
        for (const char digit : digits.substr(rest)) {
            const Word value = values[static_cast<unsigned char>(digit)];
            bits = bits << digit_bits | value;
            seen |= value;
        }
        if (seen >> digit_bits != 0) return std::nullopt;
        words[position / word_bits] |= bits << (position % word_bits);
        words[position / word_bits + 1] |= bits >> 1 >> (63 - position % word_bits);
        digits = digits.substr(0, rest);
    }
    return words;
}

}  // namespace mseq
