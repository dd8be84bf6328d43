#pragma once

#include <cstddef>

#include <mseq/natural.hpp>

namespace mseq {

/// GF(2^n) for n up to 32, where a product fits in a word.
struct SmallField {
    int degree;
    Word polynomial;
    /// x^(2n) / polynomial.
    Word inverse;
    /// Bit i is the trace of x^i.
    Word traces;
};

/// Buffers are padded to a multiple of this many words.
inline constexpr std::size_t minimal_padding = 32;

struct MinimalKernels {
    /// Replaces each element e by the reciprocal of the minimal polynomial of factor * e, which must have
    /// degree n.
    void (*minimal_polynomials)(const SmallField& field, Word factor, Word* elements, std::size_t count);
};

}  // namespace mseq
