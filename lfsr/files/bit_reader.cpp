#include "lfsr/files/bit_reader.hpp"

#include <algorithm>
#include <cstring>

#include "lfsr/files/array_decoder.hpp"
#include "lfsr/files/text_decoder.hpp"
#include "lfsr/kernels/bit_kernels.hpp"

namespace mseq {
namespace {

constexpr std::size_t fetch_bytes = 1 << 17;

BitFormat binary_format(std::string_view head) {
    if (head.find_first_not_of(std::string_view("\0\1", 2)) == std::string_view::npos) {
        throw InputError(
            "every byte is 0 or 1, which may be one bit or eight; give --input-format unpacked or raw");
    }
    for (const std::string_view magic : {"PK\3\4", "\x1F\x8B\x08", "RIFF", "\xD0\xCF\x11\xE0", "MATLAB"}) {
        if (head.starts_with(magic)) {
            throw InputError(
                "this is an archive, a spreadsheet or a recording; save its bits as text, or give "
                "--input-format raw to read its bytes");
        }
    }
    return BitFormat::raw;
}

bool looks_like_text(std::string_view head) {
    std::size_t controls = 0;
    std::size_t foreign = 0;
    std::size_t digits = 0;
    for (const char byte : head.substr(0, 4096)) {
        const auto c = static_cast<unsigned char>(byte);
        controls += c < ' ' && (c < '\t' || c > '\r') ? 1 : 0;
        foreign += c >= 0x80 ? 1 : 0;
        digits += c == '0' || c == '1' ? 1 : 0;
    }
    // Other alphabets belong in a title or a comment. A stray control byte must not make text into raw bytes.
    return 10 * (controls + foreign) <= std::min<std::size_t>(head.size(), 4096) ||
           (controls == 0 && (digits >= 4 || head.starts_with("\xEF\xBB\xBF")));
}

}  // namespace

bool is_wide_text(std::string_view head) {
    std::size_t characters = 0;
    for (std::size_t i = 0; i + 1 < head.size(); i += 2) {
        const char c = head[i] == 0 ? head[i + 1] : head[i + 1] == 0 ? head[i] : '\0';
        characters += (c >= ' ' && c <= '~') || c == '\n' ? 1 : 0;
    }
    return characters >= 4 && 5 * characters >= head.size() &&
           head.find_first_of("01") != std::string_view::npos && !head.starts_with(npy_magic);
}

BitReader::BitReader(ReadBytes read_bytes, const BitFileOptions& options)
    : read_bytes_(std::move(read_bytes)), order_(options.order) {
    fetch();
    const bool is_npy = options.format ? options.format == BitFormat::npy : bytes_.starts_with(npy_magic);
    if (is_npy) {
        format_ = BitFormat::npy;
        decoder_ = npy_decoder(bytes_, options.threshold);
    } else if (options.format == BitFormat::unpacked) {
        format_ = BitFormat::unpacked;
        decoder_ = unpacked_decoder(options.threshold);
    } else if (options.format == BitFormat::raw || (!options.format && !looks_like_text(bytes_))) {
        format_ = options.format ? BitFormat::raw : binary_format(bytes_);
    } else {
        const TextLayout layout = text_layout(bytes_, at_end_, options);
        format_ = layout.format;
        title_lines_ = layout.title_lines;
        bytes_.erase(0, layout.skipped_bytes);
        decoder_ = text_decoder(layout, options);
    }
}

void BitReader::fetch() {
    const std::size_t held = bytes_.size();
    bytes_.resize(held + fetch_bytes);
    const std::size_t count = read_bytes_(std::span(bytes_).subspan(held));
    bytes_.resize(held + count);
    at_end_ = count < fetch_bytes;
}

std::size_t BitReader::read_raw(std::span<Word> words) {
    const std::span<char> room(reinterpret_cast<char*>(words.data()), words.size_bytes());
    std::size_t count = bytes_.copy(room.data(), room.size());
    bytes_.erase(0, count);
    if (count < room.size() && !at_end_) {
        count += read_bytes_(room.subspan(count));
        at_end_ = count < room.size();
    }
    if (order_ == BitOrder::msb)
        bit_kernels().reverse_bytes(words.data(), words.data(), words_for(8 * count));
    return 8 * count;
}

std::size_t BitReader::read(std::span<Word> words) {
    if (format_ == BitFormat::raw) return read_raw(words);
    const std::size_t room = words.size() * word_bits;
    while (decoder_ && decoded_.size() < room) {
        bytes_.erase(0, decoder_->decode(bytes_, at_end_, decoded_));
        if (at_end_) {
            decoder_.reset();
        } else {
            fetch();
        }
    }
    const std::size_t count = StoredBits(decoded_).read(words);
    decoded_ = decoded_.slice(count);
    return count;
}

}  // namespace mseq
