#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include <mseq/modulus.hpp>
#include <mseq/verdict.hpp>

namespace mseq {

/// Up to this degree one batch of powers decides both irreducibility and primitivity.
inline constexpr std::size_t max_one_batch_degree = 64;

/// What is known of the factors of N = 2^n - 1.
struct MersenneFactors {
    /// Ascending.
    std::vector<PrimePower> primes;
    /// The part not factored; 1 if there is none.
    Natural open;
    /// N/p for each prime in order; then N/open if a part is open, or N itself up to `max_one_batch_degree`.
    ExponentSet tests;

    bool complete() const { return open.bit_length() == 1; }
};

/// From the built-in table alone. Each degree is worked out once and kept.
const MersenneFactors& mersenne_factors(std::size_t n);

/// From the table and the caller's extra primes.
std::shared_ptr<const MersenneFactors> mersenne_factors(std::size_t n, const Effort& effort);

std::vector<std::size_t> divisors_of(std::size_t n);
/// Distinct, ascending.
std::vector<std::size_t> primes_of(std::size_t n);
/// Moebius's function.
int moebius(std::size_t n);

}  // namespace mseq
