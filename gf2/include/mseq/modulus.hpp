#pragma once

#include <cstddef>
#include <vector>

#include <mseq/natural.hpp>
#include <mseq/polynomial.hpp>

namespace mseq {

struct Reducer;

/// Exponents laid out once, so that many moduli can raise x to all of them side by side in vector lanes.
class ExponentSet {
public:
    explicit ExponentSet(std::vector<Natural> exponents = {});
    const std::vector<Natural>& values() const { return values_; }

private:
    friend class Modulus;

    std::vector<Natural> values_;
    std::vector<Word> rows_;
    std::size_t row_words_ = 0;
    std::size_t steps_ = 0;
};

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
    /// For each exponent e, whether x^e = 1.
    std::vector<char> powers_of_x_are_one(const ExponentSet& exponents) const;

    /// Rough times on this machine's kernels, for refusing work before it starts.
    double seconds_per_square() const;
    double seconds_per_product() const;

private:
    Reducer reducer() const;
    std::vector<Word> residue(const Polynomial& a) const;
    void multiply_residue(Word* a, const Word* b) const;
    void square_residue(Word* a, const Word* exponent, std::size_t steps) const;
    Polynomial finish(std::vector<Word> residue) const;

    Polynomial f_;
    std::size_t degree_;
    std::size_t words_;
    std::size_t term_count_ = 0;
    Word low_words_ = 0;
    std::vector<Word> constants_;
};

}  // namespace mseq
