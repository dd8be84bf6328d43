#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <mseq/natural.hpp>

namespace mseq::streams {

/// The rank over GF(2) of rows that arrive one at a time, by Gaussian elimination.
class Echelon {
public:
    explicit Echelon(std::size_t columns) : width_(words_for(columns)), pivots_(columns * width_) {}

    /// Whether the row, which is used up, is independent of the earlier ones.
    bool add(std::span<Word> row);

private:
    std::size_t width_;
    /// Row k is zero, or has its lowest one in column k.
    std::vector<Word> pivots_;
};

}  // namespace mseq::streams
