// The Walsh-Hadamard transform, in plain loops that the compiler vectorises.
#pragma once

#include "lfsr/kernels/words.hpp"

HWY_BEFORE_NAMESPACE();
namespace mseq::HWY_NAMESPACE::bits {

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
inline void walsh_transform(std::int32_t* values, std::size_t size) {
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

}  // namespace mseq::HWY_NAMESPACE::bits
HWY_AFTER_NAMESPACE();
