#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <mseq/natural.hpp>
#include <mseq/polynomial.hpp>

namespace mseq {

/// Arithmetic modulo a polynomial f of degree 1 or more. It picks the fastest method for the size and
/// shape of f. Arguments may have any degree; results are reduced. One object may serve many threads.
class Modulus {
public:
    explicit Modulus(Polynomial f);

    const Polynomial& polynomial() const { return f_; }
    std::size_t degree() const { return degree_; }

    Polynomial reduce(const Polynomial& a) const;
    Polynomial multiply(const Polynomial& a, const Polynomial& b) const;
    /// a^(2^times).
    Polynomial square(const Polynomial& a, std::size_t times = 1) const;
    Polynomial power(const Polynomial& a, const Natural& exponent) const;
    /// x^exponent: the jump of that many steps. Several times faster than `power`.
    Polynomial power_of_x(const Natural& exponent) const;
    /// x^-exponent: the jump backwards. Throws InputError if f has no constant term.
    Polynomial inverse_power_of_x(const Natural& exponent) const;
    /// For each exponent e, whether x^e = 1. The exponents ride side by side in vector lanes.
    std::vector<bool> powers_of_x_are_one(std::span<const Natural> exponents) const;

    /// Rough times on this machine's kernels, for refusing work before it starts.
    double seconds_per_square() const;
    double seconds_per_product() const;

private:
    friend struct ModulusAccess;

    Polynomial f_;
    std::size_t degree_;
    std::vector<Word> constants_;  // See gf2/kernels/arithmetic.hpp for their meaning.
    std::size_t sparse_terms_ = 0;
};

}  // namespace mseq
