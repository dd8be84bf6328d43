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
        const int shift = degree_of(f) - degree_of(residue);
        f ^= residue << shift;
        other_denominator ^= denominator << shift;
        // Exchange if that finished a division; by masks, since a branch would be a coin toss.
        const Word exchange = f < residue ? ~Word{0} : 0;
        const Word difference = (f ^ residue) & exchange;
        const Word denominator_difference = (denominator ^ other_denominator) & exchange;
        f ^= difference;
        residue ^= difference;
        denominator ^= denominator_difference;
        other_denominator ^= denominator_difference;
    }
    return {residue, denominator};
}

class FactorBase {
public:
    explicit FactorBase(std::size_t field_degree)
        : primes_(small_irreducibles(1, field_degree / 7 + 2)), table_(list_powers(), field_degree) {}

    std::size_t size() const { return primes_.size(); }

    /// Whether f is a product of the base's polynomials.
    bool covers(Word f) {
        table_.divide({&f, 1}, remainders_);
        std::uint16_t degree = 0;
        for (std::size_t i = 0; i < degrees_.size(); ++i) {
            degree += static_cast<std::uint16_t>(degrees_[i] * (remainders_[i] == 0 ? 1 : 0));
        }
        return degree == degree_of(f);
    }

    /// Adds `amount` to the column of each factor of f, with repeats.
    void count(Word f, std::uint64_t amount, std::uint64_t prime, Equation& equation) {
        table_.divide({&f, 1}, remainders_);
        for (std::size_t i = 0; i < column_of_power_.size(); ++i) {
            std::uint64_t& coefficient = equation[column_of_power_[i]];
            if (remainders_[i] == 0) coefficient = (coefficient + amount) % prime;
        }
    }

private:
    std::vector<Word> list_powers() {
        std::ranges::reverse(primes_);  // Eliminating the rarest first keeps the equations sparse.
        std::vector<Word> powers;
        for (std::size_t column = 0; column < primes_.size(); ++column) {
            const Polynomial prime(primes_[column]);
            for (Polynomial multiple = prime; multiple.degree() <= 14; multiple = multiple * prime) {
                powers.push_back(multiple.word(0));
                column_of_power_.push_back(column);
                degrees_.push_back(static_cast<std::uint16_t>(prime.degree()));
            }
        }
        return powers;
    }

    std::vector<Word> primes_;
    /// For each power of a prime in the table: the prime's column and degree.
    std::vector<std::size_t> column_of_power_;
    std::vector<std::uint16_t> degrees_;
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
    for (;;) {
        const std::uint64_t choice = random() % 2;
        position = field.multiply(position, steps[choice]);
        targets += choice;
        exponent = (exponent + strides[choice]) % prime;

        const auto [numerator, denominator] = as_fraction(position.word(0), field.polynomial().word(0));
        if (!base.covers(numerator) || !base.covers(denominator)) continue;
        Equation equation(base.size());
        base.count(denominator, 1, prime, equation);
        base.count(numerator, prime - 1, prime, equation);
        equation.insert(equation.end(), {targets, exponent});
        if (const auto logarithm = elimination.add(std::move(equation))) return *logarithm;
    }
}

}  // namespace mseq
