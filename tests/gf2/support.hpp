#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <bit>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include <mseq/verdict.hpp>

#include "tests/support/kernels.hpp"
#include "tests/support/ntl.hpp"

namespace mseq {

inline doctest::String toString(const Polynomial& f) {
    return to_string(f, Notation::hex).substr(0, 200).c_str();
}
inline doctest::String toString(const Natural& n) { return n.to_string().c_str(); }
inline doctest::String toString(PolynomialClass kind) { return std::string(to_string(kind)).c_str(); }

namespace test {

inline Polynomial poly(std::string_view text) { return Polynomial::parse(text); }

/// The rows of a file in tests/gf2/tables, without its header.
inline std::vector<std::vector<std::string>> read_table(const std::string& name) {
    std::ifstream file(MSEQ_SOURCE_DIR "/tests/gf2/tables/" + name);
    std::vector<std::vector<std::string>> rows;
    std::string line;
    std::getline(file, line);
    while (std::getline(file, line)) {
        std::istringstream cells(line);
        rows.emplace_back();
        for (std::string cell; std::getline(cells, cell, '\t');) rows.back().push_back(cell);
    }
    REQUIRE(!rows.empty());
    return rows;
}

// Brute force on masks, sharing nothing with the library.

inline Word times_x(Word a, Word f) { return (a << 1 & std::bit_floor(f)) != 0 ? a << 1 ^ f : a << 1; }

inline Word walk_period(Word f, Word start = 1) {
    Word steps = 1;
    for (Word a = times_x(start, f); a != start; a = times_x(a, f)) ++steps;
    return steps;
}

inline bool divides(Word g, Word f) {
    while (std::bit_width(f) >= std::bit_width(g)) f ^= g << (std::bit_width(f) - std::bit_width(g));
    return f == 0;
}

inline PolynomialClass class_by_brute_force(Word f) {
    for (Word g = 2; 2 * std::bit_width(g) <= std::bit_width(f) + 1; ++g) {
        if (divides(g, f)) return PolynomialClass::reducible;
    }
    return f % 2 == 1 && walk_period(f) == std::bit_floor(f) - 1 ? PolynomialClass::primitive
                                                                 : PolynomialClass::irreducible;
}

/// The message of the Error that `work` throws.
template <class Error, class Work>
std::string message_of(const Work& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return "nothing was thrown";
}

}  // namespace test
}  // namespace mseq
