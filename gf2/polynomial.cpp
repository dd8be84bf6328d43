#include <mseq/polynomial.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <utility>

#include "gf2/kernel.hpp"
#include "gf2/kernels/arithmetic.hpp"
#include "gf2/scratch.hpp"
#include "gf2/words.hpp"

namespace mseq {

Polynomial::Polynomial(Word mask) {
    if (mask != 0) words_.assign(1, mask);
}

Polynomial Polynomial::from_words(std::vector<Word> words) {
    Polynomial result;
    result.words_ = std::move(words);
    trim_words(result.words_);
    return result;
}

Polynomial Polynomial::from_exponents(std::span<const std::size_t> exponents) {
    if (exponents.empty()) return {};
    std::vector<Word> words(*std::ranges::max_element(exponents) / word_bits + 1);
    for (const std::size_t exponent : exponents)
        words[exponent / word_bits] ^= Word{1} << (exponent % word_bits);
    return from_words(std::move(words));
}

Polynomial Polynomial::from_exponents(std::initializer_list<std::size_t> exponents) {
    return from_exponents(std::span(exponents.begin(), exponents.size()));
}

Polynomial Polynomial::monomial(std::size_t exponent) { return from_exponents({exponent}); }

std::size_t Polynomial::weight() const {
    std::size_t count = 0;
    for (const Word word : words_) count += static_cast<std::size_t>(std::popcount(word));
    return count;
}

std::vector<std::size_t> Polynomial::exponents() const {
    std::vector<std::size_t> result(weight());
    auto next = result.rbegin();
    for (std::size_t i = 0; i < words_.size(); ++i) {
        for (Word rest = words_[i]; rest != 0; rest &= rest - 1) {
            *next++ = i * word_bits + static_cast<std::size_t>(std::countr_zero(rest));
        }
    }
    return result;
}

void Polynomial::flip(std::size_t k) {
    if (k / word_bits >= words_.size()) words_.resize(k / word_bits + 1);
    words_[k / word_bits] ^= Word{1} << (k % word_bits);
    trim_words(words_);
}

Polynomial& Polynomial::operator+=(const Polynomial& other) {
    const std::span<const Word> added = other.words_;
    if (added.size() > words_.size()) words_.resize(added.size());
    Word* sum = words_.data();
    for (std::size_t i = 0; i < added.size(); ++i) sum[i] ^= added[i];
    trim_words(words_);
    return *this;
}

std::strong_ordering operator<=>(const Polynomial& a, const Polynomial& b) {
    return compare_words(a.words(), b.words());
}

Polynomial operator+(Polynomial a, const Polynomial& b) {
    a += b;
    return a;
}

Polynomial operator*(const Polynomial& a, const Polynomial& b) {
    const std::size_t na = a.words().size();
    const std::size_t nb = b.words().size();
    if (na == 0 || nb == 0) return {};
    std::vector<Word> product(na + nb + slack);
    Scratch scratch(multiply_scratch(std::min(na, nb)));
    kernels<ArithmeticKernels>().multiply(product.data(), a.words().data(), na, b.words().data(), nb,
                                          scratch.data());
    product.resize(na + nb);
    return Polynomial::from_words(std::move(product));
}

Polynomial operator<<(const Polynomial& a, std::size_t k) {
    std::vector<Word> words(k / word_bits + a.words().size() + 1);
    shift_left(words.data() + k / word_bits, a.words(), k % word_bits);
    return Polynomial::from_words(std::move(words));
}

Polynomial operator>>(const Polynomial& a, std::size_t k) {
    if (k / word_bits >= a.words().size()) return {};
    const std::span<const Word> kept = a.words().subspan(k / word_bits);
    const std::size_t shift = k % word_bits;
    std::vector<Word> words(kept.size());
    for (std::size_t i = 0; i + 1 < kept.size(); ++i)
        words[i] = kept[i] >> shift | kept[i + 1] << 1 << (63 - shift);
    words.back() = kept.back() >> shift;
    return Polynomial::from_words(std::move(words));
}

Polynomial truncate(const Polynomial& a, std::size_t k) {
    if (k > a.degree()) return a;
    const std::span<const Word> kept = a.words().first(words_for(k));
    std::vector<Word> words(kept.begin(), kept.end());
    if (k % word_bits != 0) words.back() &= (Word{1} << (k % word_bits)) - 1;
    return Polynomial::from_words(std::move(words));
}

Polynomial square(const Polynomial& a) {
    std::vector<Word> words(2 * a.words().size());
    kernels<ArithmeticKernels>().square(words.data(), a.words().data(), a.words().size());
    return Polynomial::from_words(std::move(words));
}

Polynomial power(const Polynomial& a, std::size_t exponent) {
    if (exponent == 0) return Polynomial(1);
    const Polynomial even_part = square(power(a, exponent / 2));
    return exponent % 2 == 0 ? even_part : even_part * a;
}

Polynomial reverse(const Polynomial& a, std::size_t length) {
    std::vector<Word> words(words_for(length));
    for (std::size_t i = 0; i < words.size(); ++i) words[words.size() - 1 - i] = reverse_word(a.word(i));
    return Polynomial::from_words(std::move(words)) >> (words_for(length) * word_bits - length);
}

Polynomial reciprocal(const Polynomial& f) { return reverse(f, f.degree() + 1); }

}  // namespace mseq
