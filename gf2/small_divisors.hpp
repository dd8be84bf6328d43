#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <mseq/natural.hpp>

namespace mseq {

/// The irreducible polynomials of the given degrees, ascending, as masks.
std::vector<Word> small_irreducibles(std::size_t lowest_degree, std::size_t highest_degree);

/// Divides by many small polynomials at once. A remainder is linear in the dividend, so the remainders by all
/// of them are the sum of one stored row for each term.
class SmallDivisors {
public:
    using Remainder = std::uint16_t;
    static constexpr std::size_t max_divisor_degree = 16;

    /// For dividends up to `dividend_degree`.
    SmallDivisors(const std::vector<Word>& divisors, std::size_t dividend_degree);

    /// Sets `remainders`, one for each divisor and some padding that is never zero. Returns whether any is
    /// zero.
    bool divide(std::span<const Word> dividend, std::vector<Remainder>& remainders) const;

private:
    std::size_t count_;
    std::size_t row_size_;
    std::vector<Remainder> rows_;
};

}  // namespace mseq
