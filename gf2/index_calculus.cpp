// 2^61 - 1 is prime, so square-root methods would take 2^31 steps. Instead, write x^i t^j as a fraction of
// two polynomials of half the degree (Blake, Fuji-Hara, Mullin and Vanstone). Where both have only small
// factors, that is a linear equation between logarithms; eliminating those of the small factors leaves the
// logarithm of t.
#include "gf2/index_calculus.hpp"

#include <algorithm>
#include <bit>
#include <random>
#include <utility>
#include <vector>

#include "gf2/small_divisors.hpp"

namespace mseq {
namespace {

__extension__ using Wide = unsigned __int128;

/// Coefficients of the small factors' logarithms, then of the target's, then the constant. Their sum is zero.
using Equation = std::vector<std::uint64_t>;

int degree_of(Word f) { return 63 - std::countl_zero(f); }

/// Numerator and denominator, by Euclid's algorithm stopped half-way.
std::pair<Word, Word> as_fraction(Word residue, Word f) {
    const int half = degree_of(f) / 2;
    Word denominator = 1;
    Word other_denominator = 0;
    while (degree_of(residue) > half) {
        for (int shift = 0; (shift = degree_of(f) - degree_of(residue)) >= 0;) {
            f ^= residue << shift;
            other_denominator ^= denominator << shift;
        }
        std::swap(f, residue);
        std::swap(denominator, other_denominator);
    }
    return {residue, denominator};
}

class FactorBase {
public:
    explicit FactorBase(std::size_t field_degree)
        : primes_(small_irreducibles(1, field_degree / 8 + 2)), table_(list_powers(), field_degree) {}

    std::size_t size() const { return primes_.size(); }

    /// Appends the column of each factor of f, with repeats. Returns whether they make up all of f.
    bool split(Word f, std::vector<std::size_t>& columns) {
        int left = degree_of(f);
        table_.divide({&f, 1}, remainders_);
        for (std::size_t i = 0; i < column_of_power_.size(); ++i) {
            if (remainders_[i] != 0) continue;
            columns.push_back(column_of_power_[i]);
            left -= degree_of(primes_[columns.back()]);
        }
        return left == 0;
    }

private:
    std::vector<Word> list_powers() {
        std::ranges::reverse(primes_);  // Eliminating the rarest first keeps the equations sparse.
        std::vector<Word> powers;
        for (std::size_t column = 0; column < primes_.size(); ++column) {
            const Polynomial prime(primes_[column]);
            for (Polynomial multiple = prime; multiple.degree() <= 12; multiple = multiple * prime) {
                powers.push_back(multiple.word(0));
                column_of_power_.push_back(column);
            }
        }
        return powers;
    }

    std::vector<Word> primes_;
    std::vector<std::size_t> column_of_power_;
    SmallDivisors table_;
    std::vector<SmallDivisors::Remainder> remainders_;
};

class Elimination {
public:
    Elimination(std::size_t unknowns, std::uint64_t prime) : prime_(prime), pivots_(unknowns + 1) {}

    /// Returns the target's logarithm once the equations so far fix it.
    std::optional<std::uint64_t> add(Equation equation) {
        for (std::size_t column = 0; column < pivots_.size(); ++column) {
            const std::uint64_t lead = equation[column];
            if (lead == 0) continue;
            Equation& pivot = pivots_[column];
            if (pivot.empty()) {
                const std::uint64_t inverse = inverse_modulo(lead, prime_).to_uint64().value_or(0);
                for (std::uint64_t& value : equation) value = multiply_add(value, inverse, 0);
                pivot = std::move(equation);
                if (column + 1 < pivots_.size()) return std::nullopt;
                return (prime_ - pivot.back()) % prime_;
            }
            for (std::size_t i = column; i < equation.size(); ++i) {
                if (pivot[i] != 0) equation[i] = multiply_add(pivot[i], prime_ - lead, equation[i]);
            }
        }
        return std::nullopt;
    }

private:
    std::uint64_t multiply_add(std::uint64_t a, std::uint64_t b, std::uint64_t c) const {
        return static_cast<std::uint64_t>((Wide{a} * b + c) % prime_);
    }

    std::uint64_t prime_;
    std::vector<Equation> pivots_;
};

}  // namespace

std::uint64_t logarithm_by_index_calculus(const Modulus& field, const Polynomial& target,
                                          std::uint64_t prime) {
    FactorBase base(field.degree());
    Elimination elimination(base.size(), prime);
    std::mt19937_64 random(1);
    // A walk that multiplies by x^a or by t x^b at random.
    const std::uint64_t strides[]{random() % prime, random() % prime};
    const Polynomial steps[]{field.power_of_x(strides[0]),
                             field.multiply(target, field.power_of_x(strides[1]))};
    Polynomial position(1);
    std::uint64_t targets = 0;
    std::uint64_t exponent = 0;
    std::vector<std::size_t> above;
    std::vector<std::size_t> below;
    for (;;) {
        const std::uint64_t choice = random() % 2;
        position = field.multiply(position, steps[choice]);
        targets += choice;
        exponent = (exponent + strides[choice]) % prime;

        const auto [numerator, denominator] = as_fraction(position.word(0), field.polynomial().word(0));
        above.clear();
        below.clear();
        if (!base.split(numerator, above) || !base.split(denominator, below)) continue;
        Equation equation(base.size());
        for (const std::size_t column : below) ++equation[column];
        for (const std::size_t column : above) equation[column] = (equation[column] + prime - 1) % prime;
        equation.insert(equation.end(), {targets, exponent});
        if (const auto logarithm = elimination.add(std::move(equation))) return *logarithm;
    }
}

}  // namespace mseq
