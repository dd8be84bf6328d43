#pragma once

#include <cstddef>

#include <mseq/modulus.hpp>
#include <mseq/verdict.hpp>

#include "gf2/budget.hpp"

namespace mseq {

Factorization factor(const Polynomial& f, Budget& budget);

/// The product of the distinct irreducible factors of f up to a degree of about log2(deg f), or 14 if that is
/// less. It costs little more than reading f, and finds a factor of most reducible polynomials.
Polynomial small_factors(const Polynomial& f);

/// a + a^2 + a^4 + ... with `terms` terms.
Polynomial trace(const Modulus& modulus, const Polynomial& a, std::size_t terms);

}  // namespace mseq
