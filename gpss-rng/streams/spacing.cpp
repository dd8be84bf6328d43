#include "gpss-rng/streams/spacing.hpp"

namespace mseq::streams {

Natural golden_spacing(const Natural& scale, const Natural& period) {
    Natural spacing = (square_root(scale * scale * 5) - scale) >> 1;
    if (!spacing.bit(0)) spacing = spacing + 1;
    while (gcd(spacing, period) != 1) spacing = spacing + 2;
    return spacing;
}

// By the three-distance theorem, the next start is `ahead` places later, `behind` places earlier, or both,
// where those two are the starts nearest to start 0 on either side. Euclid's algorithm finds them.
Natural distance_to_next(const Natural& spacing, const Natural& period, std::uint64_t index,
                         std::uint64_t count) {
    if (count <= 1) return period;
    if (period < count) return index + *period.to_uint64() < count || period <= index ? 0 : 1;
    std::uint64_t ahead = 1;
    std::uint64_t behind = 1;
    Natural gap_ahead = spacing % period;
    Natural gap_behind = period - gap_ahead;
    while (ahead + behind < count) {
        if (gap_ahead > gap_behind) {
            gap_ahead = gap_ahead - gap_behind;
            ahead += behind;
        } else {
            gap_behind = gap_behind - gap_ahead;
            behind += ahead;
        }
    }
    if (index + ahead < count) return gap_ahead;
    return index >= behind ? gap_behind : gap_ahead + gap_behind;
}

}  // namespace mseq::streams
