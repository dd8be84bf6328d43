// Sources that pass on the bits of another, which must outlive them.
#pragma once

#include <cstdint>
#include <mseq/bits.hpp>
#include <optional>

namespace mseq {

/// Leaves out the first `skip` bits, and ends after `count`.
class Excerpt final : public BitSource {
public:
    Excerpt(BitSource& source, std::uint64_t skip, std::optional<std::uint64_t> count);
    std::size_t read(std::span<Word> words) override;

private:
    BitSource& source_;
    std::optional<std::uint64_t> left_;
    /// Read already, when the skip is no whole number of words.
    Bits ahead_;
};

/// Reverses the bits within each byte, and drops a last byte that is not whole.
class BytesReversed final : public BitSource {
public:
    explicit BytesReversed(BitSource& source) : source_(source) {}
    std::size_t read(std::span<Word> words) override;

private:
    BitSource& source_;
};

Bits with_bytes_reversed(const Bits& bits);

}  // namespace mseq
