// Reads bits from text 64 bytes at a time: a mask for each kind of character, then arithmetic on the masks.
#pragma once

#include "lfsr/kernels/words.hpp"

HWY_BEFORE_NAMESPACE();
namespace mseq::HWY_NAMESPACE::bits {

// Where the 64 bytes at `text` hold one of the characters.
template <char... wanted>
inline Word places_of(const char* text) {
    constexpr hn::ScalableTag<std::uint8_t> d;
    std::uint8_t packed[2 * sizeof(Word)];
    for (std::size_t i = 0; i < word_bits; i += hn::MaxLanes(d)) {
        const auto bytes = hn::LoadU(d, reinterpret_cast<const std::uint8_t*>(text) + i);
        auto found = hn::FirstN(d, 0);
        ((found = hn::Or(found, hn::Eq(bytes, hn::Set(d, wanted)))), ...);
        hn::StoreMaskBits(d, found, packed + i / 8);
    }
    Word places = 0;
    std::memcpy(&places, packed, sizeof places);
    return places;
}

// The bits at the ones of `places`, moved together.
HWY_INLINE Word gather_bits(Word bits, Word places) {
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3_DL
    return _pext_u64(bits, places);
#else
    if (places == ~Word{0}) return bits;
    Word gathered = 0;
    for (unsigned k = 0; places != 0; places &= places - 1, ++k)
        gathered |= (bits >> std::countr_zero(places) & 1) << k;
    return gathered;
#endif
}

inline PackedText pack_text(const char* text, std::size_t groups, bool signs, Word* out) {
    PackedText done{};
    PackedText read{};
    Word word = 0;
    // What the last byte of the group before was.
    Word after_minus = 0;
    Word after_sign = 0;
    Word after_one = 0;
    for (; groups != 0; --groups, text += word_bits) {
        Word ones = places_of<'1'>(text);
        const Word digits = signs ? ones : ones | places_of<'0'>(text);
        const Word line_ends = places_of<'\n'>(text);
        const Word separators =
            ~digits == 0 ? 0 : line_ends | places_of<' ', ',', '\r', '\t', ';', '"'>(text);
        if (signs) {
            const Word minus = places_of<'-'>(text);
            const Word sign = minus | places_of<'+'>(text);
            const Word misplaced =
                ((sign << 1 | after_sign) & ~digits) | ((digits << 1 | after_one) & ~separators);
            if (misplaced != 0 || ~(digits | sign | separators) != 0) break;
            ones = minus << 1 | after_minus;
            after_minus = minus >> 63;
            after_sign = sign >> 63;
            after_one = digits >> 63;
        } else if (~(digits | separators) != 0) {
            break;
        }
        done = read;
        const Word bits = gather_bits(ones, digits);
        const std::size_t used = read.bits % word_bits;
        word |= bits << used;
        out[read.bits / word_bits] = word;
        if (used + ones_in(digits) >= word_bits) word = bits >> 1 >> (63 - used);
        read = {read.bytes + word_bits, read.bits + ones_in(digits), read.lines + ones_in(line_ends)};
    }
    return done;
}

}  // namespace mseq::HWY_NAMESPACE::bits
HWY_AFTER_NAMESPACE();
