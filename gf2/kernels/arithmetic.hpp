// The word-level arithmetic under Polynomial and Modulus.
#pragma once

#include <cstddef>

#include <mseq/natural.hpp>

namespace mseq {

/// Kernels work in whole vectors, so every buffer that one writes needs this many spare words at its end.
inline constexpr std::size_t slack = 8;
/// Up to this many words a residue stays in registers.
inline constexpr std::size_t max_narrow_words = 9;
/// Up to this many words a residue fits in a vector lane's share of the first-level cache.
inline constexpr std::size_t max_lane_words = 32;
/// Exponent lanes are padded to a multiple of this.
inline constexpr std::size_t lane_padding = 8;

/// A modulus f of degree n, scaled to F = f x^shift of degree 64 * words. Working modulo F keeps every
/// operand aligned to words, and a residue modulo F is also one modulo f.
struct Reducer {
    std::size_t words;
    std::size_t shift;
    /// F without its leading term.
    const Word* tail;
    /// Barrett's x^(128 * words) / F without its leading term. A long sparse modulus has none.
    const Word* inverse;
    /// The exponents of `tail`, highest first, if folding by them beats Barrett's method.
    const Word* terms;
    std::size_t term_count;
    /// A bit for each non-zero word of `tail`, if they are few, include word 0 and lie in its lower half;
    /// otherwise 0.
    Word low_words;
};

/// Exponents side by side. Each lane takes two equal words, so that it fills a 128-bit block.
struct LaneExponents {
    /// Row 0 holds x^h, where h is the exponent shifted right by `steps`; row 1 + i holds word i of the
    /// exponent.
    const Word* rows;
    std::size_t row_words;
    std::size_t count;
    std::size_t steps;
};

constexpr std::size_t multiply_scratch(std::size_t shorter_words) { return 9 * shorter_words + 64 * slack; }
constexpr std::size_t reduce_scratch(std::size_t words) {
    return 4 * (words + slack) + multiply_scratch(words);
}

struct ArithmeticKernels {
    /// out = a * b, in na + nb words.
    void (*multiply)(Word* out, const Word* a, std::size_t na, const Word* b, std::size_t nb, Word* scratch);
    /// out = a^2, in 2n words.
    void (*square)(Word* out, const Word* a, std::size_t n);
    /// x^128 / (x^64 + tail) without its leading term.
    Word (*invert_word)(Word tail);
    /// (f, g) = (u f + v g, q f + r g) / x^63 for the matrix {u, v, q, r}. Both have n words and a zero word
    /// after.
    void (*transform_pair)(Word* f, Word* g, std::size_t n, const Word* matrix);

    /// Leaves t modulo F in the lower half of t.
    void (*reduce)(const Reducer& reducer, Word* t, Word* scratch);
    /// Takes a residue modulo F to the one modulo f, for a shift above 0.
    void (*unscale)(const Reducer& reducer, const Word* f, Word* a);
    /// a = a * b modulo F, for at most `max_narrow_words`.
    void (*multiply_narrow)(const Reducer& reducer, Word* a, const Word* b);
    /// Squares a modulo F `steps` times; multiplies by x where `exponent`, if not null, has that step's bit
    /// set. The scratch holds 4 * (words + slack) words more than `reduce` needs.
    void (*square_chain)(const Reducer& reducer, Word* a, const Word* exponent, std::size_t steps,
                         Word* scratch);
    /// For each lane, whether x^exponent = 1 modulo f. For at most `max_lane_words`.
    void (*powers_are_one)(const Reducer& reducer, const LaneExponents& exponents, char* answers);

    /// For estimates: one 64 x 64-bit product inside a long multiplication, and where Karatsuba takes over.
    double word_product_seconds;
    std::size_t karatsuba_words;
};

}  // namespace mseq
