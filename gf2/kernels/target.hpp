// What a kernel source includes, after its other headers. `mseq_kernels` compiles such a source once for each
// instruction set. Only the code between Highway's two markers gets the wider instructions, so inline
// functions of the standard library stay safe for every CPU:
//
//     HWY_BEFORE_NAMESPACE();
//     namespace mseq { namespace { void work(...) { hn::... } } }
//     HWY_AFTER_NAMESPACE();
//
//     template <>
//     const mseq::MyKernels& mseq::compiled_kernels<mseq::MyKernels, mseq::this_kernel>() {
//         static constexpr MyKernels table{work};
//         return table;
//     }
#pragma once

#include <hwy/highway.h>

#include <cstdint>

#include "gf2/kernel.hpp"

HWY_BEFORE_NAMESPACE();
namespace mseq {

namespace hn = hwy::HWY_NAMESPACE;

constexpr Kernel this_kernel = Kernel::MSEQ_THIS_KERNEL;

/// The widest vector that one carry-less multiply instruction serves.
#if HWY_TARGET == HWY_AVX3_DL
using ClmulTag = hn::ScalableTag<std::uint64_t>;
#else
using ClmulTag = hn::Full128<std::uint64_t>;
#endif

#if HWY_TARGET == HWY_EMU128

// Highway's emulated carry-less multiply is wrong for operands such as all ones: sixteen partial products
// overflow its four-bit gaps. Setting the top four bits of one operand aside leaves at most fifteen.
static HWY_MAYBE_UNUSED HWY_NOINLINE hn::Vec<ClmulTag> clmul_words(std::uint64_t a, std::uint64_t b) {
    __extension__ using Wide = unsigned __int128;
    constexpr std::uint64_t comb = 0x1111111111111111;
    Wide product = 0;
    for (unsigned k = 0; k < 4; ++k) {
        Wide sum = 0;
        for (unsigned i = 0; i < 4; ++i) sum ^= Wide{a & (comb >> 4 << i)} * (b & (comb << ((k - i) % 4)));
        product ^= sum & ((Wide{comb} << 64 | comb) << k);
        product ^= Wide{a >> 60 << 60} * (b & (comb << k));
    }
    const std::uint64_t halves[]{static_cast<std::uint64_t>(product),
                                 static_cast<std::uint64_t>(product >> 64)};
    return hn::LoadU(ClmulTag{}, halves);
}

static HWY_INLINE hn::Vec<ClmulTag> clmul_lower(hn::Vec<ClmulTag> a, hn::Vec<ClmulTag> b) {
    return clmul_words(hn::ExtractLane(a, 0), hn::ExtractLane(b, 0));
}

static HWY_INLINE hn::Vec<ClmulTag> clmul_upper(hn::Vec<ClmulTag> a, hn::Vec<ClmulTag> b) {
    return clmul_words(hn::ExtractLane(a, 1), hn::ExtractLane(b, 1));
}

#else

/// In each 128-bit block, the carry-less product of the two lower words.
template <class V>
static HWY_INLINE V clmul_lower(V a, V b) {
    return hn::CLMulLower(a, b);
}

/// The same for the two upper words.
template <class V>
static HWY_INLINE V clmul_upper(V a, V b) {
    return hn::CLMulUpper(a, b);
}

#endif

}  // namespace mseq
HWY_AFTER_NAMESPACE();
