// Slow and plain versions of what the library does, on strings of digits.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <mseq/register.hpp>
#include <random>
#include <string>

namespace mseq::test {

using Random = std::mt19937_64;

/// Each bit is 1 with the chance `ones`. The product hides that the Mersenne Twister is a register itself.
inline Bits random_bits(Random& random, std::size_t size, double ones = 0.5) {
    Bits bits;
    while (bits.size() < size)
        bits.push_back(static_cast<double>(random() * 0x9E3779B97F4A7C15 >> 11) * 0x1p-53 < ones);
    return bits;
}

/// With a constant term, and about `middle_terms` others.
inline Polynomial random_polynomial(Random& random, std::size_t degree, std::size_t middle_terms) {
    Polynomial f = Polynomial::from_exponents({degree, 0});
    for (std::size_t i = 0; i < middle_terms && degree > 1; ++i) f.flip(1 + random() % (degree - 1));
    return f;
}

inline std::string reference_step(const Register& reg, const std::string& cells) {
    const std::size_t n = cells.size();
    const auto gate = [&](char a, char b) { return (a != b) != reg.xnor ? '1' : '0'; };
    std::string next = cells.back() + cells.substr(0, n - 1);
    for (std::size_t k = 1; k < n; ++k) {
        if (!reg.polynomial.coefficient(k)) continue;
        if (reg.form == Form::galois) {
            next[k] = gate(next[k], cells.back());
        } else {
            next[0] = gate(next[0], cells[n - k - 1]);
        }
    }
    return next;
}

inline std::string reference_output(const Register& reg, std::size_t count) {
    std::string output;
    for (std::string cells = reg.state.to_string(); output.size() < count;
         cells = reference_step(reg, cells)) {
        output += (cells[reg.cell - 1] == '1') != reg.inverted ? '1' : '0';
    }
    return output;
}

/// The bits of bytes written in hex.
inline Bits from_hex(std::string_view digits, bool low_bit_first = false) {
    Bits bits;
    for (std::size_t i = 0; i < digits.size(); i += 2) {
        const int byte = std::stoi(std::string(digits.substr(i, 2)), nullptr, 16);
        for (int k = 0; k < 8; ++k) bits.push_back((byte >> (low_bit_first ? k : 7 - k) & 1) != 0);
    }
    return bits;
}

inline Register named(std::string_view text, const RegisterOptions& options = {}) {
    return parse_register(text, options).reg;
}

}  // namespace mseq::test
