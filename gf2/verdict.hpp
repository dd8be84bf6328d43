#pragma once

#include <optional>

#include <mseq/modulus.hpp>

#include "gf2/budget.hpp"
#include "gf2/order.hpp"

namespace mseq {

/// Empty if the budget does not allow the test.
std::optional<bool> is_irreducible(const Polynomial& f, Budget& budget);

/// Throws InputError for a constant, or a polynomial without a constant term.
void require_period(const Polynomial& f);

/// The factors of f with their orders. Throws as `period` does.
std::vector<FactorOrder> factor_orders(const Polynomial& f, const Effort& effort);

}  // namespace mseq
