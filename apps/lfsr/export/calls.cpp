// The calls that make scipy and galois give a register's bits. Both start from the first n bits of the
// sequence; scipy reads a polynomial as the characteristic one, and galois as the feedback one.
#include <fmt/core.h>

#include <algorithm>

#include "apps/lfsr/export/targets.hpp"

namespace mseq::app {
namespace {

template <typename Number>
std::string python_list(std::size_t count, Number number) {
    std::vector<std::string> items;
    for (std::size_t i = 0; i < count; ++i) items.push_back(std::to_string(number(i)));
    return '[' + wrap_list(items, ", ", "    ") + ']';
}

std::string python_list(const Bits& bits) {
    return python_list(bits.size(), [&](std::size_t i) { return static_cast<int>(bits[i]); });
}

std::string python_list(const std::vector<std::size_t>& numbers) {
    return python_list(numbers.size(), [&](std::size_t i) { return numbers[i]; });
}

// A whole period of an M-sequence, if that is short.
std::uint64_t length_of(const Export& job) {
    return job.demo_bits.value_or((std::uint64_t{1} << std::min<std::size_t>(job.reg.degree(), 16)) - 1);
}

std::string ending(const Export& job, const LinearSequence& sequence) {
    return std::string(sequence.inverted ? "bits = 1 - bits\n" : "") +
           (job.demo_bits ? "print(\"\".join(map(str, bits)))\n" : "");
}

}  // namespace

std::string to_scipy(const Export& job) {
    const LinearSequence sequence = sequence_of(job.reg);
    const std::vector<std::size_t> exponents = sequence.polynomial.exponents();
    if (exponents.size() < 3 || sequence.first.count_ones() == 0) {
        throw InputError(
            "scipy's max_len_seq needs a middle term and a state that is not all zeros; use --to python");
    }
    return fmt::format(
        "{}from scipy.signal import max_len_seq\n\nbits, _ = max_len_seq({}, state={}, taps={}, "
        "length={})\n{}",
        header_comment(job, "#"), sequence.polynomial.degree(), python_list(sequence.first),
        python_list({exponents.begin() + 1, exponents.end() - 1}), length_of(job), ending(job, sequence));
}

std::string to_galois(const Export& job) {
    const LinearSequence sequence = sequence_of(job.reg);
    return fmt::format(
        "{0}import galois\nimport numpy\n\n{1} = galois.FLFSR(galois.Poly.Degrees({2}), state={3})\nbits = "
        "numpy.array({1}.step({4}), ndmin=1)\n{5}",
        header_comment(job, "#"), job.name, python_list(reciprocal(sequence.polynomial).exponents()),
        python_list(reversed(sequence.first)), length_of(job), ending(job, sequence));
}

}  // namespace mseq::app
