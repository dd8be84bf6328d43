// Barrett arithmetic on residues of a few words, with one residue in each 128-bit block of a vector. The same
// code serves a single residue in a narrow vector and several exponents side by side in a wide one.
//
// A residue's words sit in the lower halves of their blocks and a quotient's in the upper halves, where the
// products leave them; the other halves hold junk.
#pragma once

#include <cstddef>

#include "gf2/kernels/arithmetic.hpp"
#include "gf2/kernels/target.hpp"

HWY_BEFORE_NAMESPACE();
namespace mseq::HWY_NAMESPACE {

/// `Words` is the size of a residue, or 0 if that is known only at run time. `Sparse` needs `low_words`.
template <class Tag, std::size_t Words, bool Sparse = false>
class LaneResidue {
    using V = hn::Vec<Tag>;
    static constexpr std::size_t capacity = Words == 0 ? max_lane_words : Words;

public:
    HWY_INLINE void load(const Reducer& reducer, const Word* a) {
        for (std::size_t i = 0; i < size(reducer); ++i) word_[i] = hn::Set(Tag{}, a[i]);
    }

    HWY_INLINE void store(const Reducer& reducer, Word* a) const {
        for (std::size_t i = 0; i < size(reducer); ++i) a[i] = hn::GetLane(word_[i]);
    }

    HWY_INLINE void assign_word(const Reducer& reducer, V lowest) {
        word_[0] = lowest;
        for (std::size_t i = 1; i < size(reducer); ++i) word_[i] = hn::Zero(Tag{});
    }

    /// Squares, and multiplies by x in the blocks where `times_x` is 1.
    HWY_INLINE void square(const Reducer& reducer, V times_x) {
        const std::size_t n = size(reducer);
        V product[2 * capacity];
        for (std::size_t i = 0; i < n; ++i) {
            const V pair = clmul_lower(word_[i], word_[i]) << times_x;
            product[2 * i] = 2 * i < n ? pair : hn::Shuffle01(pair);
            product[2 * i + 1] = 2 * i + 1 < n ? hn::Shuffle01(pair) : pair;
        }
        reduce(reducer, product);
    }

    /// Multiplies by the same `count` words in every block.
    HWY_INLINE void multiply(const Reducer& reducer, const Word* b, std::size_t count) {
        const std::size_t n = size(reducer);
        V sum[2 * capacity];
        for (std::size_t k = 0; k < 2 * n; ++k) sum[k] = hn::Zero(Tag{});
        for (std::size_t j = 0; j < count; ++j) {
            for (std::size_t i = 0; i < n; ++i) sum[i + j] ^= clmul_lower(word_[i], hn::Set(Tag{}, b[j]));
        }
        for (std::size_t k = 2 * n - 1; k >= n; --k) sum[k] = hn::Shuffle01(sum[k]) ^ sum[k - 1];
        for (std::size_t k = n - 1; k > 0; --k) sum[k] ^= hn::Shuffle01(sum[k - 1]);
        reduce(reducer, sum);
    }

    /// Zero in the lower half of the blocks that hold 1 modulo f. It spoils the residue.
    HWY_INLINE V difference_from_one(const Reducer& reducer) {
        word_[0] ^= hn::Set(Tag{}, 1);
        const Word scale = Word{1} << reducer.shift;
        if (reducer.shift != 0) multiply(reducer, &scale, 1);
        V any = word_[0];
        for (std::size_t i = 1; i < size(reducer); ++i) any |= word_[i];
        return any;
    }

private:
    static HWY_INLINE std::size_t size(const Reducer& reducer) { return Words == 0 ? reducer.words : Words; }

    /// The lowest n columns of a * b, where consecutive words lie `Step` apart. With Step -1 and pointers to
    /// the top words, those are the highest columns.
    template <std::ptrdiff_t Step>
    static HWY_INLINE void half_product(V* HWY_RESTRICT columns, const V* HWY_RESTRICT a, const Word* b,
                                        std::ptrdiff_t n) {
        const auto constant = [b](std::ptrdiff_t i) HWY_ATTR { return hn::Set(Tag{}, b[i * Step]); };
        // Karatsuba's identity on every pair: a_i b_j + a_j b_i = (a_i + a_j)(b_i + b_j) + a_i b_i + a_j b_j.
        V diagonal = hn::Zero(Tag{});
        for (std::ptrdiff_t k = 0; k < n; ++k) {
            diagonal ^= clmul_upper(a[k * Step], constant(k));
            V column = diagonal;
            for (std::ptrdiff_t i = 0; i < (k + 1) / 2; ++i) {
                column ^= clmul_upper(a[i * Step] ^ a[(k - i) * Step], constant(i) ^ constant(k - i));
            }
            columns[k * Step] = column;
        }
    }

    HWY_INLINE void reduce_dense(const Reducer& reducer, V* product) {
        const std::size_t n = size(reducer);
        V* quotient = product + n;
        V sum[capacity];
        half_product<-1>(sum + n - 1, quotient + n - 1, reducer.inverse + n - 1,
                         static_cast<std::ptrdiff_t>(n));
        for (std::size_t k = 0; k + 1 < n; ++k) quotient[k] ^= sum[k] ^ hn::Shuffle01(sum[k + 1]);
        quotient[n - 1] ^= sum[n - 1];

        half_product<1>(sum, quotient, reducer.tail, static_cast<std::ptrdiff_t>(n));
        word_[0] = product[0] ^ sum[0];
        for (std::size_t k = 1; k < n; ++k) word_[k] = product[k] ^ sum[k] ^ hn::Shuffle01(sum[k - 1]);
    }

    /// The tail is in the lower half, so it is its own Barrett inverse, and the words of the quotient that it
    /// changes are not the ones that it reads.
    HWY_INLINE void reduce_sparse(const Reducer& reducer, V* product) {
        const std::size_t n = size(reducer);
        V* quotient = product + n;
        for (Word rest = reducer.low_words; rest != 0; rest &= rest - 1) {
            const std::size_t j = hwy::Num0BitsBelowLS1Bit_Nonzero64(rest);
            V carry = hn::Zero(Tag{});
            for (std::size_t k = j + 1; k-- > 0;) {
                const V part = clmul_upper(quotient[n - 1 - j + k], hn::Set(Tag{}, reducer.tail[j]));
                quotient[k] ^= part ^ carry;
                carry = hn::Shuffle01(part);
            }
        }
        const V* lower = product;
        for (Word rest = reducer.low_words; rest != 0; rest &= rest - 1, lower = word_) {
            const std::size_t j = hwy::Num0BitsBelowLS1Bit_Nonzero64(rest);
            const V factor = hn::Set(Tag{}, reducer.tail[j]);
            V carry = hn::Zero(Tag{});
            for (std::size_t k = j; k < n; ++k) {
                const V part = clmul_upper(quotient[k - j], factor);
                word_[k] = lower[k] ^ part ^ carry;
                carry = hn::Shuffle01(part);
            }
        }
    }

    /// The product has its lower words in lower halves and its upper words in upper halves.
    HWY_INLINE void reduce(const Reducer& reducer, V* product) {
        if constexpr (Sparse) {
            reduce_sparse(reducer, product);
        } else {
            reduce_dense(reducer, product);
        }
    }

    V word_[capacity];
};

}  // namespace mseq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
