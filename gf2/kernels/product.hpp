// Long products. The schoolbook method runs one vector of result words at a time, so it can also deliver just
// the upper or lower half, which is all that Barrett reduction needs; Karatsuba takes over for longer
// operands.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "gf2/kernels/arithmetic.hpp"
#include "gf2/kernels/target.hpp"

HWY_BEFORE_NAMESPACE();
namespace mseq::HWY_NAMESPACE {

using Vector = hn::Vec<ClmulTag>;
constexpr ClmulTag tag;
constexpr std::size_t vector_words = hn::MaxLanes(tag);
constexpr std::size_t karatsuba_words = this_kernel == Kernel::avx512     ? 64
                                        : this_kernel == Kernel::portable ? 8
                                                                          : 24;

/// Words [from, from + count) of a * b, except that the first lacks the carry from below.
/// The scratch holds nb + 2 * slack words.
inline void multiply_range(Word* out, std::size_t from, std::size_t count, const Word* a, std::size_t na,
                           const Word* b, std::size_t nb, Word* scratch) {
    Word* padded = scratch + vector_words;
    hn::StoreU(hn::Zero(tag), tag, scratch);
    std::copy_n(b, nb, padded);
    hn::StoreU(hn::Zero(tag), tag, padded + nb);

    const auto rotation =
        hn::IndicesFromVec(tag, hn::Iota(tag, vector_words - 1) & hn::Set(tag, vector_words - 1));
    Vector carry = hn::Zero(tag);
    for (std::size_t k = from; k < from + count; k += vector_words) {
        Vector even = hn::Zero(tag);
        Vector odd = hn::Zero(tag);
        const std::size_t end = std::min(na, k + vector_words);
        for (std::size_t i = k < nb ? 0 : k - nb + 1; i < end; ++i) {
            const Vector left = hn::Set(tag, a[i]);
            const Vector right = hn::LoadU(tag, padded + k - i);
            even ^= clmul_lower(left, right);
            odd ^= clmul_upper(left, right);
        }
        odd = hn::TableLookupLanes(odd, rotation);
        hn::StoreU(even ^ hn::IfThenElse(hn::FirstN(tag, 1), carry, odd), tag, out + (k - from));
        carry = odd;
    }
}

inline void add_words(Word* HWY_RESTRICT to, const Word* HWY_RESTRICT from, std::size_t n) {
    for (std::size_t i = 0; i < n; ++i) to[i] ^= from[i];
}

inline void add_halves(Word* HWY_RESTRICT out, const Word* HWY_RESTRICT a, std::size_t half, std::size_t n) {
    for (std::size_t i = 0; i < n - half; ++i) out[i] = a[i] ^ a[half + i];
    for (std::size_t i = n - half; i < half; ++i) out[i] = a[i];
}

/// Parts of `out` are written in ascending order, since each may spill into the next.
inline void multiply(Word* out, const Word* a, std::size_t na, const Word* b, std::size_t nb, Word* scratch) {
    if (na < nb) {
        std::swap(a, b);
        std::swap(na, nb);
    }
    if (nb <= karatsuba_words) {
        multiply_range(out, 0, na + nb, a, na, b, nb, scratch);
        return;
    }
    const std::size_t cut = (na + 2 * vector_words - 1) / (2 * vector_words) * vector_words;
    if (nb <= cut) {
        multiply(out, a, nb, b, nb, scratch);
        for (std::size_t at = nb; at < na; at += nb) {
            const std::size_t piece = std::min(nb, na - at);
            multiply(scratch, a + at, piece, b, nb, scratch + 2 * nb + slack);
            add_words(out + at, scratch, nb);
            std::copy_n(scratch + nb, piece, out + at + nb);
        }
        return;
    }
    Word* middle = scratch + 2 * cut;
    Word* deeper = middle + 2 * cut + slack;
    const std::size_t high_words = na + nb - 2 * cut;
    add_halves(scratch, a, cut, na);
    add_halves(scratch + cut, b, cut, nb);
    multiply(out, a, cut, b, cut, deeper);
    multiply(out + 2 * cut, a + cut, na - cut, b + cut, nb - cut, deeper);
    multiply(middle, scratch, cut, scratch + cut, cut, deeper);
    add_words(middle, out, 2 * cut);
    add_words(middle, out + 2 * cut, high_words);
    add_words(out + cut, middle, std::min(2 * cut, na + nb - cut));
}

/// a^2 x^shift for a shift of 0 or 1: a square has only even powers, so no bit crosses a word.
/// It reads and writes whole vectors: up to 2 * slack words past the end of `out`.
inline void square_shifted(Word* out, const Word* a, std::size_t n, int shift) {
    const Vector lane = hn::Iota(tag, 0);
    const auto spread = hn::IndicesFromVec(
        tag, hn::ShiftRight<1>(lane) +
                 hn::IfThenElseZero(hn::TestBit(lane, hn::Set(tag, 1)), hn::Set(tag, vector_words / 2)));
    for (std::size_t i = 0; i < n; i += vector_words) {
        const Vector words = hn::TableLookupLanes(hn::LoadU(tag, a + i), spread);
        hn::StoreU(hn::ShiftLeftSame(clmul_lower(words, words), shift), tag, out + 2 * i);
        hn::StoreU(hn::ShiftLeftSame(clmul_upper(words, words), shift), tag, out + 2 * i + vector_words);
    }
}

}  // namespace mseq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
