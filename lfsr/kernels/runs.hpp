// The kernel behind runs.cpp.
#pragma once

#include "lfsr/kernels/words.hpp"

HWY_BEFORE_NAMESPACE();
namespace mseq::HWY_NAMESPACE::bits {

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

inline RunTotals count_runs(const Word* words, std::size_t count, std::uint32_t* long_starts) {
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

}  // namespace mseq::HWY_NAMESPACE::bits
HWY_AFTER_NAMESPACE();
