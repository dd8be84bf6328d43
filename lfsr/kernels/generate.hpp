// The two kernels behind generator.cpp.
#pragma once

#include "lfsr/kernels/words.hpp"

HWY_BEFORE_NAMESPACE();
namespace mseq::HWY_NAMESPACE::bits {

template <class D>
HWY_INLINE void put(hn::Vec<D> words, D d, const WordSink& out, std::size_t i) {
    words = hn::Xor(words, hn::Set(d, out.mask));
    out.streaming ? hn::Stream(words, d, out.words + i) : hn::StoreU(words, d, out.words + i);
}

// The products of the even words of the series fall on whole 128-bit blocks. Those of the odd words fall one
// word later, so they are moved up a lane, and their top lane is carried into the next vector.
template <bool one_word>
HWY_INLINE void multiply_series_by(const Word* factor, std::size_t factor_words, const Word* series,
                                   WordSink out) {
    constexpr ClmulTag d;
    constexpr std::size_t width = hn::MaxLanes(d);
    const hn::RebindToSigned<ClmulTag> indices;
    const auto up = hn::IndicesFromVec(
        d, hn::And(hn::Iota(indices, -1), hn::Set(indices, static_cast<std::int64_t>(width - 1))));
    const auto first = hn::FirstN(d, 1);
    const auto lowest = hn::Set(d, factor[0]);
    auto carry = hn::Zero(d);
    for (std::size_t i = 0; i < out.count; i += width) {
        auto terms = hn::LoadU(d, series + i);
        auto even = clmul_lower(terms, lowest);
        auto odd = clmul_upper(terms, lowest);
        for (std::size_t j = 1; !one_word && j < factor_words; ++j) {
            terms = hn::LoadU(d, series + i - j);
            even = hn::Xor(even, clmul_lower(terms, hn::Set(d, factor[j])));
            odd = hn::Xor(odd, clmul_upper(terms, hn::Set(d, factor[j])));
        }
        odd = hn::TableLookupLanes(odd, up);
        even = hn::Xor(even, hn::IfThenElse(first, carry, odd));
        carry = odd;
        if (HWY_LIKELY(i + width <= out.count)) {
            put(even, d, out, i);
        } else {
            Word last[width];
            put(even, d, {last, width, out.mask, false}, 0);
            std::memcpy(out.words + i, last, (out.count - i) * sizeof(Word));
        }
    }
}

inline void multiply_series(const Word* factor, std::size_t factor_words, const Word* series, WordSink out) {
    (factor_words == 1 ? multiply_series_by<true>(factor, 1, series, out)
                       : multiply_series_by<false>(factor, factor_words, series, out));
}

inline void recur(const std::size_t* delays, std::size_t delay_count, Word* next, WordSink out) {
    constexpr std::size_t together = 4;
    static_assert(together * lanes <= least_word_delay);
    std::size_t i = 0;
    for (; i + together * lanes <= out.count; i += together * lanes) {
        Vector sums[together];
        for (Vector& sum : sums) sum = hn::Zero(tag);
        for (std::size_t j = 0; j < delay_count; ++j) {
            const Word* earlier = next + i - delays[j];
            for (std::size_t k = 0; k < together; ++k) {
                sums[k] = hn::Xor(sums[k], hn::LoadU(tag, earlier + k * lanes));
            }
        }
        for (std::size_t k = 0; k < together; ++k) hn::StoreU(sums[k], tag, next + i + k * lanes);
        for (std::size_t k = 0; k < together; ++k) put(sums[k], tag, out, i + k * lanes);
    }
    for (; i < out.count; ++i) {
        Word sum = 0;
        for (std::size_t j = 0; j < delay_count; ++j) sum ^= *(next + i - delays[j]);
        next[i] = sum;
        out.words[i] = sum ^ out.mask;
    }
}

}  // namespace mseq::HWY_NAMESPACE::bits
HWY_AFTER_NAMESPACE();
