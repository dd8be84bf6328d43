// Saves bits in the formats of bit_format.hpp.
#pragma once

#include <cstdint>
#include <functional>
#include <mseq/bits.hpp>
#include <string_view>

#include "lfsr/files/bit_format.hpp"

namespace mseq {

struct BitEncoding {
    BitFormat format = BitFormat::bits;
    /// For hex and raw.
    BitOrder order = BitOrder::msb;
    /// For csv and npy: +1 and -1 in place of 0 and 1.
    bool signs = false;
};

/// Hands the file to `write` in pieces, and returns the number of bits. The last byte of hex or raw is filled
/// up with zeros. `length` is needed only for the header of npy.
std::uint64_t write_bits(BitSource& source, const BitEncoding& encoding, std::uint64_t length,
                         const std::function<void(std::string_view)>& write);

}  // namespace mseq
