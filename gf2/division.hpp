#pragma once

#include <cstddef>

#include <mseq/polynomial.hpp>

namespace mseq {

/// The exponent of the lowest term of a non-zero polynomial.
std::size_t lowest_exponent(const Polynomial& a);

/// The quotient of x^(deg b + precision) by b, which has degree `precision`.
Polynomial scaled_inverse(const Polynomial& b, std::size_t precision);

/// The b with a * b = 1 modulo f. The two must be coprime.
Polynomial inverse_modulo(const Polynomial& a, const Polynomial& f);

/// Rough times on this machine's kernels.
double product_seconds(std::size_t degree, std::size_t other_degree);
double gcd_seconds(std::size_t degree);

}  // namespace mseq
