// NTL as the reference answer, and seeded polynomials to put to it.
#pragma once

#include <NTL/GF2X.h>
#include <NTL/ZZ.h>

#include <random>
#include <vector>

#include <mseq/polynomial.hpp>

namespace mseq::test {

inline NTL::GF2X to_ntl(const Polynomial& f) {
    return NTL::GF2XFromBytes(reinterpret_cast<const unsigned char*>(f.words().data()),
                              static_cast<long>(f.words().size_bytes()));
}

inline NTL::ZZ to_ntl(const Natural& n) {
    return NTL::ZZFromBytes(reinterpret_cast<const unsigned char*>(n.words().data()),
                            static_cast<long>(n.words().size_bytes()));
}

inline Polynomial from_ntl(const NTL::GF2X& f) {
    return Polynomial::from_words({f.xrep.elts(), f.xrep.elts() + f.xrep.length()});
}

/// Of exactly this degree.
inline Polynomial random_polynomial(std::size_t degree, std::mt19937_64& random) {
    std::vector<Word> words(words_for(degree));
    for (Word& word : words) word = random();
    return truncate(Polynomial::from_words(std::move(words)), degree) + Polynomial::monomial(degree);
}

/// The same with a constant term.
inline Polynomial random_register(std::size_t degree, std::mt19937_64& random) {
    return (random_polynomial(degree - 1, random) << 1) + Polynomial(1);
}

}  // namespace mseq::test
