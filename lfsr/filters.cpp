#include "lfsr/filters.hpp"

#include <algorithm>

#include "lfsr/kernels/bit_kernels.hpp"

namespace mseq {

Excerpt::Excerpt(BitSource& source, std::uint64_t skip, std::optional<std::uint64_t> count)
    : source_(source), left_(count) {
    while (skip != 0) {
        const std::size_t wanted = std::min<std::uint64_t>(skip, 1 << 20);
        const Bits skipped = read_bits(source_, wanted);
        ahead_ = skipped.slice(wanted);
        skip = skipped.size() < wanted ? 0 : skip - wanted;
    }
}

std::size_t Excerpt::read(std::span<Word> words) {
    const std::size_t wanted = std::min(words.size() * word_bits, left_.value_or(~std::uint64_t{0}));
    if (wanted == 0) return 0;
    words = words.first(words_for(wanted));
    std::size_t count = source_.read(words);
    if (!ahead_.empty()) {
        ahead_.append(words, count);
        count = StoredBits(ahead_).read(words);
        ahead_ = ahead_.slice(count);
    }
    count = std::min(count, wanted);
    if (left_) *left_ -= count;
    return count;
}

std::size_t BytesReversed::read(std::span<Word> words) {
    const std::size_t count = source_.read(words) / 8 * 8;
    bit_kernels().reverse_bytes(words.data(), words.data(), words_for(count));
    return count;
}

Bits with_bytes_reversed(const Bits& bits) {
    StoredBits stored(bits);
    BytesReversed source(stored);
    return read_bits(source, bits.size());
}

}  // namespace mseq
