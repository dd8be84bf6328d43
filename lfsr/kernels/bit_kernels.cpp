#include "lfsr/kernels/bit_kernels.hpp"

#include <bit>
#include <cstring>

#include "gf2/kernels/target.hpp"

HWY_BEFORE_NAMESPACE();
namespace mseq {
namespace {

using Tag = hn::ScalableTag<Word>;
using Vector = hn::Vec<Tag>;
constexpr Tag tag;
constexpr std::size_t lanes = hn::MaxLanes(tag);

HWY_INLINE Word total(Vector sums) { return hn::GetLane(hn::SumOfLanes(tag, sums)); }

HWY_INLINE Word ones_in(Word word) { return static_cast<Word>(__builtin_popcountll(word)); }

std::uint64_t count_ones(const Word* words, std::size_t count) {
    Vector sums = hn::Zero(tag);
    std::size_t i = 0;
    for (; i + lanes <= count; i += lanes)
        sums = hn::Add(sums, hn::PopulationCount(hn::LoadU(tag, words + i)));
    Word sum = total(sums);
    for (; i < count; ++i) sum += ones_in(words[i]);
    return sum;
}

std::uint64_t count_differences(const Word* a, const Word* b, unsigned shift, std::size_t count) {
    const int down = static_cast<int>(shift);
    Vector sums = hn::Zero(tag);
    std::size_t i = 0;
    for (; i + lanes <= count; i += lanes) {
        const Vector low = hn::ShiftRightSame(hn::LoadU(tag, b + i), down);
        const Vector high = hn::ShiftLeftSame(hn::ShiftLeft<1>(hn::LoadU(tag, b + i + 1)), 63 - down);
        sums = hn::Add(sums, hn::PopulationCount(hn::Xor(hn::LoadU(tag, a + i), hn::Or(low, high))));
    }
    Word sum = total(sums);
    for (; i < count; ++i) sum += ones_in(a[i] ^ (b[i] >> shift | b[i + 1] << 1 << (63 - shift)));
    return sum;
}

void reverse_bytes(const Word* in, Word* out, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
        Word word = in[i];
        word = (word >> 1 & 0x5555555555555555) | (word & 0x5555555555555555) << 1;
        word = (word >> 2 & 0x3333333333333333) | (word & 0x3333333333333333) << 2;
        out[i] = (word >> 4 & 0x0F0F0F0F0F0F0F0F) | (word & 0x0F0F0F0F0F0F0F0F) << 4;
    }
}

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

void multiply_series(const Word* factor, std::size_t factor_words, const Word* series, WordSink out) {
    (factor_words == 1 ? multiply_series_by<true>(factor, 1, series, out)
                       : multiply_series_by<false>(factor, factor_words, series, out));
}

void recur(const std::size_t* delays, std::size_t delay_count, Word* next, WordSink out) {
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

// Ones where a bit differs from the bit before it.
HWY_INLINE Vector edges(const Word* words) {
    const Vector bits = hn::LoadU(tag, words);
    return hn::Xor(bits, hn::Or(hn::ShiftLeft<1>(bits), hn::ShiftRight<63>(hn::LoadU(tag, words - 1))));
}

// Counts the starts that have survived `k` bits, then strikes out those whose run ends at the next bit.
template <int k>
HWY_INLINE Vector count_longer(Vector starts, Vector bits, Vector here, Vector ahead, Vector* all,
                               Vector* ones) {
    all[k] = hn::Add(all[k], hn::PopulationCount(starts));
    ones[k] = hn::Add(ones[k], hn::PopulationCount(hn::And(starts, bits)));
    if constexpr (k == counted_run_lengths) {
        return starts;
    } else {
        const Vector ends = hn::Or(hn::ShiftRight<k + 1>(here), hn::ShiftLeft<63 - k>(ahead));
        return count_longer<k + 1>(hn::AndNot(ends, starts), bits, here, ahead, all, ones);
    }
}

RunTotals count_runs(const Word* words, std::size_t count, std::uint32_t* long_starts) {
    Vector all[counted_run_lengths + 1];
    Vector ones[counted_run_lengths + 1];
    for (std::size_t k = 0; k <= counted_run_lengths; ++k) all[k] = ones[k] = hn::Zero(tag);
    RunTotals totals{};
    for (std::size_t i = 0; i < count; i += lanes) {
        const Vector here = edges(words + i);
        const Vector starts =
            count_longer<0>(here, hn::LoadU(tag, words + i), here, edges(words + i + 1), all, ones);
        std::uint8_t occupied[8]{};
        hn::StoreMaskBits(tag, hn::Ne(starts, hn::Zero(tag)), occupied);
        if (HWY_LIKELY(occupied[0] == 0)) continue;
        Word marks[lanes];
        hn::StoreU(starts, tag, marks);
        for (unsigned rest = occupied[0]; rest != 0; rest &= rest - 1) {
            const auto lane = static_cast<std::size_t>(std::countr_zero(rest));
            for (Word mark = marks[lane]; mark != 0; mark &= mark - 1) {
                const auto bit = static_cast<std::size_t>(std::countr_zero(mark));
                long_starts[totals.long_runs++] = static_cast<std::uint32_t>((i + lane) * word_bits + bit);
            }
        }
    }
    for (std::size_t k = 0; k <= counted_run_lengths; ++k) {
        totals.all[k] = total(all[k]);
        totals.ones[k] = total(ones[k]);
    }
    return totals;
}

// Two levels of the transform at once, on four blocks of `size` values.
HWY_INLINE void walsh_join_four(std::int32_t* HWY_RESTRICT a, std::int32_t* HWY_RESTRICT b,
                                std::int32_t* HWY_RESTRICT c, std::int32_t* HWY_RESTRICT d,
                                std::size_t size) {
    for (std::size_t i = 0; i < size; ++i) {
        const std::int32_t low_sum = a[i] + b[i];
        const std::int32_t low_difference = a[i] - b[i];
        const std::int32_t high_sum = c[i] + d[i];
        const std::int32_t high_difference = c[i] - d[i];
        a[i] = low_sum + high_sum;
        b[i] = low_difference + high_difference;
        c[i] = low_sum - high_sum;
        d[i] = low_difference - high_difference;
    }
}

// Depth first, so that each block is finished while it is in the cache.
void walsh_transform(std::int32_t* values, std::size_t size) {
    if (size == 16) {
        for (std::int32_t* four = values; four != values + 16; four += 4) {
            walsh_join_four(four, four + 1, four + 2, four + 3, 1);
        }
        walsh_join_four(values, values + 4, values + 8, values + 12, 4);
    } else if (size == 32) {
        walsh_transform(values, 16);
        walsh_transform(values + 16, 16);
        for (std::size_t i = 0; i < 16; ++i) {
            const std::int32_t high = values[i + 16];
            values[i + 16] = values[i] - high;
            values[i] += high;
        }
    } else {
        const std::size_t part = size / 4;
        for (std::size_t k = 0; k < 4; ++k) walsh_transform(values + k * part, part);
        walsh_join_four(values, values + part, values + 2 * part, values + 3 * part, part);
    }
}

// Where the 64 bytes at `text` hold one of the characters.
template <char... wanted>
HWY_INLINE Word places_of(const char* text) {
    constexpr hn::ScalableTag<std::uint8_t> d;
    std::uint8_t packed[2 * sizeof(Word)];
    for (std::size_t i = 0; i < word_bits; i += hn::MaxLanes(d)) {
        const auto bytes = hn::LoadU(d, reinterpret_cast<const std::uint8_t*>(text) + i);
        auto found = hn::FirstN(d, 0);
        ((found = hn::Or(found, hn::Eq(bytes, hn::Set(d, wanted)))), ...);
        hn::StoreMaskBits(d, found, packed + i / 8);
    }
    Word places = 0;
    std::memcpy(&places, packed, sizeof places);
    return places;
}

// The bits at the ones of `places`, moved together.
HWY_INLINE Word gather_bits(Word bits, Word places) {
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3_DL
    return _pext_u64(bits, places);
#else
    if (places == ~Word{0}) return bits;
    Word gathered = 0;
    for (unsigned k = 0; places != 0; places &= places - 1, ++k)
        gathered |= (bits >> std::countr_zero(places) & 1) << k;
    return gathered;
#endif
}

PackedText pack_text(const char* text, std::size_t groups, bool signs, Word* out) {
    PackedText done{};
    PackedText read{};
    Word word = 0;
    // What the last byte of the group before was.
    Word after_minus = 0;
    Word after_sign = 0;
    Word after_one = 0;
    for (; groups != 0; --groups, text += word_bits) {
        Word ones = places_of<'1'>(text);
        const Word digits = signs ? ones : ones | places_of<'0'>(text);
        const Word line_ends = places_of<'\n'>(text);
        const Word separators =
            ~digits == 0 ? 0 : line_ends | places_of<' ', ',', '\r', '\t', ';', '"'>(text);
        if (signs) {
            const Word minus = places_of<'-'>(text);
            const Word sign = minus | places_of<'+'>(text);
            const Word misplaced =
                ((sign << 1 | after_sign) & ~digits) | ((digits << 1 | after_one) & ~separators);
            if (misplaced != 0 || ~(digits | sign | separators) != 0) break;
            ones = minus << 1 | after_minus;
            after_minus = minus >> 63;
            after_sign = sign >> 63;
            after_one = digits >> 63;
        } else if (~(digits | separators) != 0) {
            break;
        }
        done = read;
        const Word bits = gather_bits(ones, digits);
        const std::size_t used = read.bits % word_bits;
        word |= bits << used;
        out[read.bits / word_bits] = word;
        if (used + ones_in(digits) >= word_bits) word = bits >> 1 >> (63 - used);
        read = {read.bytes + word_bits, read.bits + ones_in(digits), read.lines + ones_in(line_ends)};
    }
    return done;
}

}  // namespace
}  // namespace mseq
HWY_AFTER_NAMESPACE();

template <>
const mseq::BitKernels& mseq::compiled_kernels<mseq::BitKernels, mseq::this_kernel>() {
    constexpr std::size_t sums_per_product = this_kernel == Kernel::portable ? 64
                                             : this_kernel == Kernel::avx512 ? 4
                                                                             : 16;
    static constexpr BitKernels table{sums_per_product, count_ones,      count_differences,
                                      reverse_bytes,    multiply_series, recur,
                                      count_runs,       walsh_transform, pack_text};
    return table;
}
