// Modular arithmetic by size and shape: residues in registers for a few words, folding by shifts for a
// modulus with few terms, and otherwise Barrett's two multiplications.
#include "gf2/kernels/arithmetic.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "gf2/kernels/lanes.hpp"
#include "gf2/kernels/product.hpp"

HWY_BEFORE_NAMESPACE();
namespace mseq::HWY_NAMESPACE {
namespace {

using BlockTag = hn::Full128<Word>;
using Block = hn::Vec<BlockTag>;
constexpr BlockTag block;

void square(Word* out, const Word* a, std::size_t n) {
    const std::size_t whole = n - n % vector_words;
    square_shifted(out, a, whole, 0);
    for (std::size_t i = whole; i < n; ++i) {
        hn::StoreU(clmul_lower(hn::Set(block, a[i]), hn::Set(block, a[i])), block, out + 2 * i);
    }
}

/// Newton's step in characteristic 2 is y -> y^2 F, and it doubles the number of correct bits.
Word invert_word(Word tail) {
    const Block divisor = hn::Set(block, tail);
    Block inverse = divisor;
    for (int step = 0; step < 6; ++step) {
        const Block squared = clmul_upper(inverse, inverse);
        inverse = divisor ^ squared ^ clmul_upper(squared, divisor);
    }
    return hn::ExtractLane(inverse, 1);
}

void transform_pair(Word* f, Word* g, std::size_t n, const Word* matrix) {
    const Block upper_row = hn::LoadU(block, matrix);
    const Block lower_row = hn::LoadU(block, matrix + 2);
    Block carry = hn::Zero(block);
    Block previous = hn::Zero(block);
    for (std::size_t i = 0; i <= n; ++i) {
        const Block pair = hn::InterleaveLower(block, hn::Set(block, f[i]), hn::Set(block, g[i]));
        const Block new_f = clmul_lower(pair, upper_row) ^ clmul_upper(pair, upper_row);
        const Block new_g = clmul_lower(pair, lower_row) ^ clmul_upper(pair, lower_row);
        const Block words = hn::InterleaveLower(block, new_f, new_g) ^ carry;
        carry = hn::InterleaveUpper(block, new_f, new_g);
        if (i > 0) {
            const Block shifted = hn::ShiftRight<63>(previous) | hn::ShiftLeft<1>(words);
            f[i - 1] = hn::GetLane(shifted);
            g[i - 1] = hn::ExtractLane(shifted, 1);
        }
        previous = words;
    }
}

/// Adds n words, shifted left by 0 to 63 bits, to n + 1 words. The word before `from` must be readable.
HWY_INLINE void add_shifted(Word* to, const Word* from, std::size_t n, int shift) {
    const hn::ScalableTag<Word> wide;
    const std::size_t step = hn::Lanes(wide);
    auto below = hn::IfThenZeroElse(hn::FirstN(wide, 1), hn::LoadU(wide, from - 1));
    for (std::size_t i = 0;; i += step) {
        auto words = hn::LoadU(wide, from + i);
        const bool last = i + step > n;
        if (last) {
            words = hn::IfThenElseZero(hn::FirstN(wide, n - i), words);
            below = hn::IfThenElseZero(hn::FirstN(wide, n - i + 1), below);
        }
        const auto shifted =
            hn::ShiftLeftSame(words, shift) | hn::ShiftRightSame(hn::ShiftRight<1>(below), 63 - shift);
        hn::StoreU(hn::LoadU(wide, to + i) ^ shifted, wide, to + i);
        if (last) return;
        below = hn::LoadU(wide, from + i + step - 1);
    }
}

void reduce_sparse(const Reducer& reducer, Word* t) {
    const std::size_t n = reducer.words;
    const std::size_t longest_fold = n - reducer.terms[0] / word_bits - 1;
    for (std::size_t end = 2 * n; end > n;) {
        const std::size_t count = std::min(longest_fold, end - n);
        end -= count;
        for (std::size_t i = 0; i < reducer.term_count; ++i) {
            const Word term = reducer.terms[i];
            add_shifted(t + end - n + term / word_bits, t + end, count, static_cast<int>(term % word_bits));
        }
    }
}

void reduce(const Reducer& reducer, Word* t, Word* scratch) {
    if (reducer.term_count != 0) {
        reduce_sparse(reducer, t);
        return;
    }
    const std::size_t n = reducer.words;
    Word* quotient = t + n;
    Word* product = scratch;
    scratch += 2 * n + slack;
    // Half a schoolbook product is cheaper than a whole one until Karatsuba goes three levels deep.
    if (n <= 6 * karatsuba_words) {
        multiply_range(product, n - 1, n + 1, quotient, n, reducer.inverse, n, scratch);
        add_words(quotient, product + 1, n);
        multiply_range(product, 0, n, quotient, n, reducer.tail, n, scratch);
    } else {
        multiply(product, quotient, n, reducer.inverse, n, scratch);
        add_words(quotient, product + n, n);
        multiply(product, quotient, n, reducer.tail, n, scratch);
    }
    add_words(t, product, n);
}

void unscale(const Reducer& reducer, const Word* f, Word* a) {
    // The quotient has under 64 bits, so the top word of the inverse finds it. For a sparse modulus that word
    // is 0.
    const std::size_t top = reducer.words - 1;
    const Block excess = hn::Set(block, a[top] >> (word_bits - reducer.shift));
    const Block inverse = hn::Set(block, reducer.term_count == 0 ? reducer.inverse[top] : 0);
    const Block quotient = excess ^ clmul_upper(excess, inverse);
    Word carry = 0;
    for (std::size_t i = 0; i <= top; ++i) {
        const Block product = clmul_upper(quotient, hn::Set(block, f[i]));
        a[i] ^= hn::GetLane(product) ^ carry;
        carry = hn::ExtractLane(product, 1);
    }
}

HWY_INLINE Word exponent_bit(const Word* exponent, std::size_t step) {
    return exponent == nullptr ? 0 : (exponent[step / word_bits] >> (step % word_bits)) & 1;
}

template <std::size_t Words>
void multiply_fixed(const Reducer& reducer, Word* a, const Word* b) {
    LaneResidue<BlockTag, Words> residue;
    residue.load(reducer, a);
    residue.multiply(reducer, b, Words);
    residue.store(reducer, a);
}

template <std::size_t Words, bool Sparse = false>
void square_chain_fixed(const Reducer& reducer, Word* a, const Word* exponent, std::size_t steps) {
    LaneResidue<BlockTag, Words, Sparse> residue;
    residue.load(reducer, a);
    while (steps-- > 0) residue.square(reducer, hn::Set(block, exponent_bit(exponent, steps)));
    residue.store(reducer, a);
}

template <std::size_t Words, bool Sparse = false>
void powers_are_one_fixed(const Reducer& reducer, const LaneExponents& exponents, char* answers) {
    // A short residue's products wait on each other, so two vectors take turns.
    constexpr std::size_t vectors = Words == 1 || Words == 2 ? 2 : 1;
    constexpr std::size_t lanes = vector_words / 2;
    for (std::size_t first = 0; first < exponents.count; first += vectors * lanes) {
        const Word* column = exponents.rows + 2 * first;
        LaneResidue<ClmulTag, Words, Sparse> residues[vectors];
        for (std::size_t v = 0; v < vectors; ++v)
            residues[v].assign_word(reducer, hn::LoadU(tag, column + v * vector_words));
        for (std::size_t step = exponents.steps; step-- > 0;) {
            const Word* row = column + (1 + step / word_bits) * exponents.row_words;
            for (std::size_t v = 0; v < vectors; ++v) {
                const Vector bits = hn::ShiftRightSame(hn::LoadU(tag, row + v * vector_words),
                                                       static_cast<int>(step % word_bits));
                residues[v].square(reducer, bits & hn::Set(tag, 1));
            }
        }
        Word differences[vectors * vector_words];
        for (std::size_t v = 0; v < vectors; ++v) {
            hn::StoreU(residues[v].difference_from_one(reducer), tag, differences + v * vector_words);
        }
        for (std::size_t lane = 0; lane < std::min(vectors * lanes, exponents.count - first); ++lane) {
            answers[first + lane] = differences[2 * lane] == 0 ? 1 : 0;
        }
    }
}

struct FixedSize {
    void (*multiply)(const Reducer&, Word*, const Word*);
    void (*square_chain)(const Reducer&, Word*, const Word*, std::size_t);
    void (*powers_are_one)(const Reducer&, const LaneExponents&, char*);
};

template <std::size_t... Index>
constexpr std::array<FixedSize, max_narrow_words> list_sizes(std::index_sequence<Index...> /*sizes*/) {
    return {FixedSize{multiply_fixed<Index + 1>, square_chain_fixed<Index + 1>,
                      powers_are_one_fixed<Index + 1>}...};
}

constexpr auto fixed_sizes = list_sizes(std::make_index_sequence<max_narrow_words>{});

void multiply_narrow(const Reducer& reducer, Word* a, const Word* b) {
    fixed_sizes[reducer.words - 1].multiply(reducer, a, b);
}

void square_chain(const Reducer& reducer, Word* a, const Word* exponent, std::size_t steps, Word* scratch) {
    const std::size_t n = reducer.words;
    if (n <= max_narrow_words + 6 && reducer.low_words != 0)
        return square_chain_fixed<0, true>(reducer, a, exponent, steps);
    if (n <= max_narrow_words) return fixed_sizes[n - 1].square_chain(reducer, a, exponent, steps);
    const std::size_t stride = (2 * n + 2 * slack) / slack * slack;
    Word* current = scratch;
    Word* next = scratch + stride;
    std::copy_n(a, n, current);
    while (steps-- > 0) {
        square_shifted(next, current, n, static_cast<int>(exponent_bit(exponent, steps)));
        reduce(reducer, next, scratch + 2 * stride);
        std::swap(current, next);
    }
    std::copy_n(current, n, a);
}

void powers_are_one(const Reducer& reducer, const LaneExponents& exponents, char* answers) {
    if (reducer.low_words != 0) return powers_are_one_fixed<0, true>(reducer, exponents, answers);
    if (reducer.words > max_narrow_words) return powers_are_one_fixed<0>(reducer, exponents, answers);
    fixed_sizes[reducer.words - 1].powers_are_one(reducer, exponents, answers);
}

}  // namespace
}  // namespace mseq::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

template <>
const mseq::ArithmeticKernels& mseq::compiled_kernels<mseq::ArithmeticKernels, mseq::this_kernel>() {
    namespace own = HWY_NAMESPACE;
    constexpr double seconds = this_kernel == Kernel::avx512     ? 0.2e-9
                               : this_kernel == Kernel::portable ? 9e-9
                                                                 : 0.7e-9;
    static constexpr ArithmeticKernels table{
        own::multiply,       own::square,  own::invert_word,     own::transform_pair,
        own::reduce,         own::unscale, own::multiply_narrow, own::square_chain,
        own::powers_are_one, seconds,      own::karatsuba_words};
    return table;
}
