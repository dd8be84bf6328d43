// What is done by fast Fourier transform; the one place that knows Eigen.
#pragma once

#include <cstddef>
#include <mseq/statistics.hpp>

namespace mseq {

/// A bound on the memory that a transform takes for each bit, with FFTW's own tables.
inline constexpr double fourier_bytes_per_bit = 64;

/// Correlations are 32-bit integers, and so are the sizes that Eigen gives to FFTW.
inline constexpr std::size_t max_correlation_bits = std::size_t{1} << 30;

/// Throws LimitError past `max_correlation_bits`.
void require_correlation_length(std::uint64_t bits);

/// As `aperiodic_correlation`, for bits that are not empty.
Correlation fourier_correlation(const Bits& a, const Bits& b);

}  // namespace mseq
