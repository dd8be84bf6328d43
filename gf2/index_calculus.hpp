#pragma once

#include <cstdint>

#include <mseq/modulus.hpp>

namespace mseq {

inline constexpr std::size_t min_index_calculus_degree = 32;
inline constexpr std::size_t max_index_calculus_degree = 63;

/// The logarithm of a non-zero `target` to the base x, modulo a large prime that divides both the order of x
/// and 2^n - 1 exactly once. The field has a degree n between the two bounds above.
std::uint64_t logarithm_by_index_calculus(const Modulus& field, const Polynomial& target,
                                          std::uint64_t prime);

}  // namespace mseq
