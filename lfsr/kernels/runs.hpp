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

inline RunTotals count_runs(const Word* words, std::size_t count, std::uint32_t* long_starts) {
    Vector all[counted_run_lengths + 1];
    Vector ones[counted_run_lengths + 1];
    for (std::size_t k = 0; k <= counted_run_lengths; ++k) all[k] = ones[k] = hn::Zero(tag);
    RunTotals totals{};
    for (std::size_t i = 0; i < count; i += lanes) {
        const Vector here = edges(words + i);
        const Vector ahead = edges(words + i + 1);
        const Vector bits = hn::LoadU(tag, words + i);
        Vector starts = here;
// Strike out the starts whose run has ended k bits on, and count the rest.
#if HWY_TARGET != HWY_EMU128  // Unrolled, the emulation takes half a minute to compile with sanitizers.
#pragma GCC unroll 16
#endif
        for (int k = 0; k <= int{counted_run_lengths}; ++k) {
            if (k != 0)
                starts =
                    hn::AndNot(hn::Or(hn::ShiftRightSame(here, k), hn::ShiftLeftSame(ahead, 64 - k)), starts);
            all[k] = hn::Add(all[k], hn::PopulationCount(starts));
            ones[k] = hn::Add(ones[k], hn::PopulationCount(hn::And(starts, bits)));
        }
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
