// Every format but raw is a table that gives the text of a whole byte of bits.
#include "lfsr/files/bit_writer.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <memory>

#include "lfsr/kernels/bit_kernels.hpp"

namespace mseq {
namespace {

using namespace std::string_view_literals;
using Write = std::function<void(std::string_view)>;

// What stands for a 0 and for a 1.
std::array<std::string_view, 2> symbols_of(const BitEncoding& encoding) {
    switch (encoding.format) {
    case BitFormat::signs:
        return {"+1 ", "-1 "};
    case BitFormat::csv:
        return encoding.signs ? std::array{"1\n"sv, "-1\n"sv} : std::array{"0\n"sv, "1\n"sv};
    case BitFormat::npy:
    case BitFormat::unpacked:
        return encoding.signs ? std::array{"\x01"sv, "\xFF"sv} : std::array{"\0"sv, "\x01"sv};
    default:
        return {"0", "1"};
    }
}

// `width` is the longest text of a byte; copying that much, whatever its length, needs no branch.
template <std::size_t width>
class ByteTable {
public:
    explicit ByteTable(const BitEncoding& encoding)
        : is_hex_(encoding.format == BitFormat::hex), symbols_(symbols_of(encoding)) {
        for (std::size_t byte = 0; byte < 256; ++byte) {
            char* const start = texts_[byte].data();
            sizes_[byte] = static_cast<std::uint8_t>(spell(byte, 8, start) - start);
        }
    }

    void encode(std::span<const Word> words, std::size_t count, const Write& write) {
        const auto* bytes = reinterpret_cast<const std::uint8_t*>(words.data());
        for (std::size_t first = 0; first < count / 8; first += piece) {
            char* out = buffer_->data();
            for (const std::uint8_t byte : std::span(bytes + first, std::min(piece, count / 8 - first))) {
                std::memcpy(out, texts_[byte].data(), width);
                out += width <= 8 ? width : sizes_[byte];
            }
            write({buffer_->data(), out});
        }
        if (count % 8 != 0) write({buffer_->data(), spell(bytes[count / 8], count % 8, buffer_->data())});
    }

private:
    static constexpr std::size_t piece = (std::size_t{1} << 18) / width;
    using Buffer = std::array<char, piece * width>;

    char* spell(std::size_t byte, std::size_t bits, char* out) const {
        if (is_hex_) {
            *out++ = "0123456789abcdef"[byte / 16];
            *out++ = "0123456789abcdef"[byte % 16];
            return out;
        }
        for (std::size_t k = 0; k < bits; ++k) out = std::ranges::copy(symbols_[byte >> k & 1], out).out;
        return out;
    }

    bool is_hex_;
    std::array<std::string_view, 2> symbols_;
    std::array<std::array<char, width>, 256> texts_{};
    std::array<std::uint8_t, 256> sizes_{};
    std::unique_ptr<Buffer> buffer_ = std::make_unique_for_overwrite<Buffer>();
};

struct RawBytes {
    static void encode(std::span<const Word> words, std::size_t count, const Write& write) {
        write({reinterpret_cast<const char*>(words.data()), (count + 7) / 8});
    }
};

template <class Encoder>
std::uint64_t encode_all(Encoder encoder, BitSource& source, bool msb_first, const Write& write) {
    std::uint64_t total = 0;
    for_each_chunk(source, [&](std::span<Word> words, std::size_t count) {
        words.back() &= ~Word{0} >> (words.size() * word_bits - count);
        if (msb_first) bit_kernels().reverse_bytes(words.data(), words.data(), words.size());
        encoder.encode(words, count, write);
        total += count;
    });
    return total;
}

// Format 1.0, with the header padded to 128 bytes.
std::string npy_header(std::uint64_t length) {
    const std::string fields =
        fmt::format("{{'descr': '|i1', 'fortran_order': False, 'shape': ({},), }}", length);
    return fmt::format("{}{:<117}\n", "\x93NUMPY\x01\x00\x76\x00"sv, fields);
}

}  // namespace

std::uint64_t write_bits(BitSource& source, const BitEncoding& encoding, std::uint64_t length,
                         const Write& write) {
    const bool msb_first = encoding.order == BitOrder::msb;
    const auto as_line = [&](std::uint64_t total) {
        write("\n");
        return total;
    };
    switch (encoding.format) {
    case BitFormat::bits:
        return as_line(encode_all(ByteTable<8>(encoding), source, false, write));
    case BitFormat::signs:
        return as_line(encode_all(ByteTable<24>(encoding), source, false, write));
    case BitFormat::csv:
        return encode_all(ByteTable<24>(encoding), source, false, write);
    case BitFormat::hex:
        return as_line(encode_all(ByteTable<2>(encoding), source, msb_first, write));
    case BitFormat::raw:
        return encode_all(RawBytes(), source, msb_first, write);
    case BitFormat::npy:
        write(npy_header(length));
        break;
    case BitFormat::unpacked:
        break;
    }
    return encode_all(ByteTable<8>(encoding), source, false, write);
}

}  // namespace mseq
