// Checks many polynomials, on all cores once that pays, and hands them back in order.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <mseq/register.hpp>
#include <mseq/verdict.hpp>

#include "apps/lfsr/polynomial_list.hpp"

namespace mseq::app {

struct CheckSettings {
    RegisterOptions options;
    Effort effort;
    bool brief = false;
    bool suggest = false;
};

struct CheckDetails {
    Verdict verdict;
    std::vector<Polynomial> nearest;
};

struct Checked {
    ListEntry entry;
    /// Why the entry could not be checked, or empty.
    std::string error{};
    /// The characteristic polynomial.
    Polynomial polynomial{};
    PolynomialClass kind = PolynomialClass::undecided;
    std::unique_ptr<CheckDetails> details{};
};

/// `next` returns false at the end.
void check_in_batches(const CheckSettings& settings, const std::function<bool(ListEntry&)>& next,
                      const std::function<void(std::span<const Checked>)>& take);

}  // namespace mseq::app
