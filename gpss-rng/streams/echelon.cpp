#include "gpss-rng/streams/echelon.hpp"

#include <bit>

namespace mseq::streams {

bool Echelon::add(std::span<Word> row) {
    const std::size_t width = width_;
    for (std::size_t first = 0; first < width; ++first) {
        while (row[first] != 0) {
            const std::size_t column =
                first * word_bits + static_cast<std::size_t>(std::countr_zero(row[first]));
            Word* pivot = &pivots_[column * width];
            if (pivot[first] == 0) {
                for (std::size_t i = first; i < width; ++i) pivot[i] = row[i];
                return true;
            }
            for (std::size_t i = first; i < width; ++i) row[i] ^= pivot[i];
        }
    }
    return false;
}

}  // namespace mseq::streams
