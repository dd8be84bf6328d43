// How far apart streams start on a register's cycle. Starts that are a power of two apart would obey the
// register's own recurrence, so every distance is a golden-ratio share of its scale.
#pragma once

#include <cstdint>

#include <mseq/natural.hpp>

namespace mseq::streams {

/// floor(scale (sqrt 5 - 1) / 2), raised to the next odd number coprime to the period.
Natural golden_spacing(const Natural& scale, const Natural& period);

/// With `count` starts at the multiples of `spacing` on a cycle, the distance from start `index` to the next
/// one ahead. The spacing is coprime to the period.
Natural distance_to_next(const Natural& spacing, const Natural& period, std::uint64_t index,
                         std::uint64_t count);

}  // namespace mseq::streams
