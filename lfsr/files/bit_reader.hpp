// Reads bits from a file in any format of bit_format.hpp, in constant memory.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <mseq/bits.hpp>
#include <optional>
#include <string>

#include "lfsr/files/bit_format.hpp"

namespace mseq {

struct BitFileOptions {
    /// Told from the start of the file if empty.
    std::optional<BitFormat> format{};
    /// For hex and raw.
    BitOrder order = BitOrder::msb;
    /// The column of a table, by its title or its number from 1.
    std::optional<std::string> column{};
    /// For measured samples: a number above this is a 1.
    std::optional<double> threshold{};
};

/// Turns the bytes of one format into bits.
class BitDecoder {
public:
    virtual ~BitDecoder() = default;
    /// Appends to `out`, and returns how many bytes it used; the rest come again, with more after them.
    virtual std::size_t decode(std::string_view bytes, bool is_last, Bits& out) = 0;
};

/// Text must be UTF-8. Throws InputError, with the place, for what is malformed or ambiguous.
class BitReader final : public BitSource {
public:
    /// Fills the buffer, except at the end of the file, and returns the number of bytes.
    using ReadBytes = std::function<std::size_t(std::span<char>)>;

    BitReader(ReadBytes read_bytes, const BitFileOptions& options);

    std::size_t read(std::span<Word> words) override;
    BitFormat format() const { return format_; }
    /// The lines of words that were skipped before the bits, comments apart.
    std::size_t title_lines() const { return title_lines_; }

private:
    void fetch();
    std::size_t read_raw(std::span<Word> words);

    ReadBytes read_bytes_;
    BitOrder order_;
    BitFormat format_ = BitFormat::bits;
    std::size_t title_lines_ = 0;
    std::unique_ptr<BitDecoder> decoder_;
    std::string bytes_;
    bool at_end_ = false;
    Bits decoded_;
};

/// Whether the start of a file is UTF-16 or UTF-32. A byte-order mark is no proof: PRBS15 starts with FF FE.
bool is_wide_text(std::string_view head);

}  // namespace mseq
