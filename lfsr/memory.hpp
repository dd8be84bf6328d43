// Refusing work that would not fit in memory, before it starts.
#pragma once

#include <cstdint>
#include <string_view>

namespace mseq {

/// The most bits that fit now, at so many bytes for each.
std::uint64_t bits_that_fit(double bytes_per_bit);

/// Throws LimitError, with the number of bits that would fit, unless `bits` do. `job` starts the message.
void require_memory(std::string_view job, std::uint64_t bits, double bytes_per_bit);

}  // namespace mseq
