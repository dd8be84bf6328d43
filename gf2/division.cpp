// Division by Newton's iteration, so that it costs a few multiplications, and the greatest common divisor by
// Bernstein and Yang's division steps ("Fast constant-time gcd computation and modular inversion"), 63 at a
// time.
#include "gf2/division.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <utility>

#include "gf2/kernel.hpp"
#include "gf2/kernels/arithmetic.hpp"
#include "gf2/words.hpp"

namespace mseq {
namespace {

/// Cancels the lowest 63 terms of g against f, which is odd, always keeping the one of lower degree as f.
/// `excess` is deg f - deg g. Returns the matrix that does the same to the whole polynomials.
std::array<Word, 4> division_steps(Word f, Word g, std::int64_t excess) {
    Word u = 1;
    Word v = 0;
    Word q = 0;
    Word r = 1;
    for (int left = 63;;) {
        const int zeros = std::countr_zero(g | Word{1} << left);
        g >>= zeros;
        u <<= zeros;
        v <<= zeros;
        excess += zeros;
        left -= zeros;
        if (left == 0) return {u, v, q, r};
        // Masks, since a branch here would be a coin toss.
        const Word exchange = excess > 0 ? ~Word{0} : 0;
        excess = excess > 0 ? -excess : excess;
        g ^= f;
        q ^= u;
        r ^= v;
        f ^= g & exchange;
        u ^= q & exchange;
        v ^= r & exchange;
    }
}

Polynomial gcd_with_odd(const Polynomial& odd, const Polynomial& other) {
    std::size_t size = std::max(odd.words().size(), other.words().size());
    std::vector<Word> f(size + 1);
    std::vector<Word> g(size + 1);
    std::ranges::copy(odd.words(), f.begin());
    std::ranges::copy(other.words(), g.begin());
    const auto transform_pair = kernels<ArithmeticKernels>().transform_pair;
    for (;;) {
        const std::size_t f_bits = bit_length({f.data(), size});
        const std::size_t g_bits = bit_length({g.data(), size});
        if (g_bits == 0 || f_bits == 1) return Polynomial::from_words(std::move(f));
        size = words_for(std::max(f_bits, g_bits));
        const auto matrix = division_steps(f[0], g[0], static_cast<std::int64_t>(f_bits - g_bits));
        transform_pair(f.data(), g.data(), size, matrix.data());
    }
}

Polynomial quotient_of(const Polynomial& a, const Polynomial& b) {
    if (b.is_zero()) throw InputError("division by the zero polynomial");
    if (b.is_one()) return a;
    if (a.degree() < b.degree()) return {};
    const std::size_t precision = a.degree() - b.degree();
    return ((a >> b.degree()) * scaled_inverse(b, precision)) >> precision;
}

}  // namespace

std::size_t lowest_exponent(const Polynomial& a) {
    std::size_t index = 0;
    while (a.words()[index] == 0) ++index;
    return index * word_bits + static_cast<std::size_t>(std::countr_zero(a.words()[index]));
}

Polynomial scaled_inverse(const Polynomial& b, std::size_t precision) {
    const std::size_t degree = b.degree();
    if (precision <= word_bits) {
        const Word tail =
            degree >= word_bits ? bits_at(b.words(), degree - word_bits) : b.word(0) << 1 << (63 - degree);
        return Polynomial::from_words({kernels<ArithmeticKernels>().invert_word(tail), 1}) >>
               (word_bits - precision);
    }
    const std::size_t half = (precision + 1) / 2;
    const std::size_t kept = std::min(degree, precision);
    return (square(scaled_inverse(b, half)) * (b >> (degree - kept))) >> (2 * half + kept - precision);
}

Polynomial inverse_series(const Polynomial& f, std::size_t terms) {
    if (!f.coefficient(0)) throw InputError("1/f is a power series only if f has a constant term");
    if (terms == 0) return {};
    return reverse(scaled_inverse(reciprocal(truncate(f, terms)), terms - 1), terms);
}

Division divide(const Polynomial& a, const Polynomial& b) {
    Polynomial quotient = quotient_of(a, b);
    Polynomial remainder = quotient * b + a;
    return {std::move(quotient), std::move(remainder)};
}

Polynomial operator/(const Polynomial& a, const Polynomial& b) { return quotient_of(a, b); }

Polynomial operator%(const Polynomial& a, const Polynomial& b) { return divide(a, b).remainder; }

Polynomial gcd(const Polynomial& a, const Polynomial& b) {
    if (a.is_zero() || b.is_zero()) return a + b;
    if (a.degree() < b.degree()) return gcd(b, a);
    if (a.degree() > 2 * b.degree() + 1000) return gcd(b, a % b);
    if (b.coefficient(0)) return gcd_with_odd(b, a);
    if (a.coefficient(0)) return gcd_with_odd(a, b);
    const std::size_t zeros = lowest_exponent(a);
    return gcd_with_odd(a >> zeros, b) << std::min(zeros, lowest_exponent(b));
}

Polynomial inverse_modulo(const Polynomial& a, const Polynomial& f) {
    Polynomial larger = f;
    Polynomial smaller = a % f;
    Polynomial previous;
    Polynomial inverse(1);
    while (smaller.degree() > 0) {
        Division step = divide(larger, smaller);
        larger = std::exchange(smaller, std::move(step.remainder));
        previous = std::exchange(inverse, step.quotient * inverse + previous);
    }
    return inverse;
}

double product_seconds(std::size_t degree, std::size_t other_degree) {
    const ArithmeticKernels& table = kernels<ArithmeticKernels>();
    const auto shorter = static_cast<double>(words_for(std::min(degree, other_degree) + 1));
    const auto longer = static_cast<double>(words_for(std::max(degree, other_degree) + 1));
    const double pieces = shorter / static_cast<double>(table.karatsuba_words);
    const double saving = pieces > 1 ? std::min(1.0, 1.3 * std::pow(pieces, std::log2(0.75))) : 1;
    return (shorter + 4) * longer * saving * table.word_product_seconds;
}

double gcd_seconds(std::size_t degree) {
    const auto words = static_cast<double>(words_for(degree));
    const double product = std::max(kernels<ArithmeticKernels>().word_product_seconds, 0.6e-9);
    return words * (150e-9 + 4 * words * product);
}

}  // namespace mseq
