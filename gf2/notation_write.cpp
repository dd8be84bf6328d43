#include <algorithm>
#include <bit>
#include <charconv>

#include "gf2/notation.hpp"
#include "gf2/words.hpp"

namespace mseq {
namespace {

/// For a separator, "x^" and the digits of any exponent.
constexpr std::size_t term_size = 24;

char* write(char* out, std::string_view text) { return std::ranges::copy(text, out).out; }

char* write_number(char* out, std::size_t number) {
    if (number >= 100) return std::to_chars(out, out + 20, number).ptr;
    *out = static_cast<char>('0' + number / 10);
    out += number >= 10 ? 1 : 0;
    *out = static_cast<char>('0' + number % 10);
    return out + 1;
}

/// The `count` bits from bit `first` up.
template <std::size_t DigitBits>
char* write_digits(char* out, std::span<const Word> words, std::size_t first, std::size_t count) {
    constexpr std::size_t run = word_bits / DigitBits * DigitBits;
    char* const end = out + std::max<std::size_t>((count + DigitBits - 1) / DigitBits, 1);
    char* next = end;
    for (std::size_t done = 0; next != out; done += run) {
        Word bits = bits_at(words, first + done);
        if (count - done < word_bits) bits &= (Word{1} << (count - done)) - 1;
        for (std::size_t i = 0; i < run / DigitBits && next != out; ++i, bits >>= DigitBits) {
            *--next = "0123456789abcdef"[bits & ((1U << DigitBits) - 1)];
        }
    }
    return end;
}

char* write_terms(char* out, std::span<const Word> words, bool as_text) {
    for (std::size_t i = words.size(); i-- > 0;) {
        for (Word rest = words[i]; rest != 0; rest ^= std::bit_floor(rest)) {
            const std::size_t exponent =
                i * word_bits + 63 - static_cast<std::size_t>(std::countl_zero(rest));
            if (as_text && exponent < 2) {
                *out++ = exponent == 0 ? '1' : 'x';
            } else {
                out = write_number(as_text ? write(out, "x^") : out, exponent);
            }
            *out++ = as_text ? '+' : ',';
        }
    }
    return out - 1;
}

char* write_taps(char* out, std::span<const Word> words, std::size_t degree) {
    for (std::size_t i = 0; i < words.size(); ++i) {
        for (Word rest = words[i]; rest != 0; rest &= rest - 1) {
            const std::size_t cell =
                degree - i * word_bits - static_cast<std::size_t>(std::countr_zero(rest));
            if (cell == 0) return out - 1;
            out = write_number(out, cell);
            *out++ = ',';
        }
    }
    return out;
}

}  // namespace

std::size_t written_size(std::size_t degree, std::size_t terms, Notation notation) {
    const bool listed =
        notation == Notation::text || notation == Notation::exponents || notation == Notation::taps;
    return 2 * term_size + (listed ? terms * (degree < 100'000'000 ? 11 : term_size) : degree);
}

char* write_polynomial(char* out, std::span<const Word> words, Notation notation) {
    const std::size_t bits = bit_length(words);
    if (bits == 0) return write(out, "0");
    // Three notations take the constant term for granted, and so cannot spell every polynomial.
    if (bits == 1 || (words[0] & 1) == 0) {
        if (notation == Notation::koopman || notation == Notation::taps || notation == Notation::exponents)
            notation = Notation::text;
    }
    switch (notation) {
    case Notation::binary:
        return write_digits<1>(write(out, "0b"), words, 0, bits);
    case Notation::octal:
        return write_digits<3>(write(out, "0o"), words, 0, bits);
    case Notation::hex:
        return write_digits<4>(write(out, "0x"), words, 0, bits);
    case Notation::crc:
        return write_digits<4>(write(write_number(write(out, "crc:"), bits - 1), ":0x"), words, 0, bits - 1);
    case Notation::koopman:
        return write_digits<4>(write(out, "koopman:0x"), words, 1, bits - 1);
    case Notation::taps:
        return write_taps(write(out, "taps:"), words, bits - 1);
    default:
        return write_terms(out, words, notation == Notation::text);
    }
}

std::string to_string(const Polynomial& f, Notation notation) {
    // Koopman's notation may fall back on text.
    const Notation longest = notation == Notation::koopman && !f.coefficient(0) ? Notation::text : notation;
    std::string text(written_size(f.degree(), f.weight(), longest), '\0');
    text.resize(static_cast<std::size_t>(write_polynomial(text.data(), f.words(), notation) - text.data()));
    return text;
}

}  // namespace mseq
