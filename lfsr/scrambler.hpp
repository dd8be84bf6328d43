// Scramblers, as filters on a stream of bits.
#pragma once

#include <cstdint>
#include <memory>
#include <mseq/register.hpp>

namespace mseq {

enum class Scrambling : std::uint8_t {
    additive,            ///< The register's output is added to the data; doing it twice undoes it.
    self_synchronising,  ///< The data is added to the feedback, and the register holds the last n bits sent.
};

enum class Direction : std::uint8_t { scramble, descramble };

/// `data` must outlive the result. For a self-synchronising scrambler, `sequence` is what it sends for data
/// of all zeros, which fixes its history.
std::unique_ptr<BitSource> scrambled(BitSource& data, const LinearSequence& sequence, Scrambling scrambling,
                                     Direction direction);

}  // namespace mseq
