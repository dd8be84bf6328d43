#pragma once

#include <cstddef>

#include <mseq/search.hpp>

namespace mseq {

inline constexpr std::size_t min_enumerated_degree = 12;
inline constexpr std::size_t max_enumerated_degree = 32;

/// Builds all irreducible or primitive polynomials of the search's degree, or its shard of them, from a
/// `primitive` one of that degree, and streams them in ascending order. It leaves `terms` and `limit` to the
/// caller.
void enumerate_polynomials(const Search& search, const Polynomial& primitive, int threads,
                           const BatchSink& sink);

}  // namespace mseq
