#include "lfsr/files/array_decoder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cstring>

#include "lfsr/files/levels.hpp"

namespace mseq {
namespace {

template <class Element>
double element_at(std::string_view bytes, std::size_t index) {
    Element element;
    std::memcpy(&element, &bytes[index * sizeof element], sizeof element);
    return static_cast<double>(element);
}

// 64 elements of one byte, eight at a time; nothing unless all are valid.
std::optional<Word> pack_bytes(const char* bytes, bool signs) {
    constexpr Word each_byte = 0x0101010101010101;
    Word packed = 0;
    Word wrong = 0;
    for (std::size_t i = 0; i < word_bits; i += 8) {
        Word eight = 0;
        std::memcpy(&eight, bytes + i, 8);
        const Word bits = (signs ? eight >> 7 : eight) & each_byte;
        wrong |= eight ^ (signs ? bits * 0xFE | each_byte : bits);
        packed |= bits * 0x0102040810204080 >> 56 << i;
    }
    return wrong == 0 ? std::optional(packed) : std::nullopt;
}

template <class Element>
class ArrayDecoder final : public BitDecoder {
public:
    ArrayDecoder(std::string_view head, std::optional<double> threshold, std::optional<std::uint64_t> length)
        : levels_{false, threshold}, length_(length) {
        for (std::size_t i = 0; i < head.size() / sizeof(Element) && !levels_.signs; ++i) {
            levels_.signs = element_at<Element>(head, i) == -1;
        }
    }

    std::size_t decode(std::string_view bytes, bool is_last, Bits& out) override {
        const std::size_t count = bytes.size() / sizeof(Element);
        if (length_ && (done_ + count > *length_ || (is_last && done_ + count < *length_))) {
            throw InputError(
                fmt::format("the array does not have the {} elements that its header states", *length_));
        }
        std::vector<Word> words(words_for(count));
        for (std::size_t first = 0; first < count; first += word_bits) {
            const std::size_t size = std::min(word_bits, count - first);
            const bool are_bytes = sizeof(Element) == 1 && size == word_bits && !levels_.threshold;
            const auto packed = are_bytes ? pack_bytes(&bytes[first], levels_.signs) : std::nullopt;
            words[first / word_bits] = packed ? *packed : pack(bytes, first, size);
        }
        out.append(words, count);
        done_ += count;
        return count * sizeof(Element);
    }

private:
    Word pack(std::string_view bytes, std::size_t first, std::size_t size) const {
        // The values are as good as random, so the loop must not branch on them.
        const double one = levels_.signs ? -1 : 1;
        const double zero = levels_.signs ? 1 : 0;
        Word ones = 0;
        Word zeros = 0;
        for (std::size_t i = size; i-- > 0;) {
            const double value = element_at<Element>(bytes, first + i);
            ones = 2 * ones + (levels_.threshold ? value > *levels_.threshold : value == one);
            zeros = 2 * zeros + (levels_.threshold ? value <= *levels_.threshold : value == zero);
        }
        if (const auto good = static_cast<std::size_t>(std::countr_one(ones | zeros)); good < size) {
            throw InputError(fmt::format("element {}, {}, {}", done_ + first + good,
                                         element_at<Element>(bytes, first + good), levels_.complaint()));
        }
        return ones;
    }

    Levels levels_;
    std::optional<std::uint64_t> length_;
    std::uint64_t done_ = 0;
};

[[noreturn]] void bad_header() {
    throw InputError("the file does not start with the header of a NumPy array");
}

// What stands between `open` and `close` after a key of the header's dictionary.
std::string_view header_value(std::string_view header, std::string_view key, char open, char close) {
    const std::size_t at = header.find(key);
    if (at == std::string_view::npos) bad_header();
    const std::size_t first = header.find(open, at + key.size());
    const std::size_t last = first == std::string_view::npos ? first : header.find(close, first + 1);
    if (last == std::string_view::npos) bad_header();
    return header.substr(first + 1, last - first - 1);
}

std::uint64_t length_of(std::string_view shape) {
    std::uint64_t length = 1;
    for (const char* at = shape.data(); at != shape.data() + shape.size();) {
        std::uint64_t extent = 1;
        const char* const next = std::from_chars(at, shape.data() + shape.size(), extent).ptr;
        at = std::max(next, at + 1);
        if (extent == 1) continue;
        if (length != 1) throw InputError("the array has several rows and columns; save one of them alone");
        length = extent;
    }
    return length;
}

}  // namespace

std::unique_ptr<BitDecoder> npy_decoder(std::string& head, std::optional<double> threshold) {
    if (!head.starts_with(npy_magic) || head.size() < 12) bad_header();
    const std::size_t start = head[6] == 1 ? 10 : 12;
    std::size_t size = 0;
    std::memcpy(&size, &head[8], start - 8);
    if (size > head.size() - start) bad_header();
    const std::string header = head.substr(start, size);
    head.erase(0, start + size);

    const std::uint64_t length = length_of(header_value(header, "'shape'", '(', ')'));
    const std::string_view type = header_value(header, "'descr'", '\'', '\'');
    const auto decoder = [&]<class Element>(Element) -> std::unique_ptr<BitDecoder> {
        return std::make_unique<ArrayDecoder<Element>>(head, threshold, length);
    };
    if (type == "|b1" || type == "|u1") return decoder(std::uint8_t{});
    if (type == "|i1") return decoder(std::int8_t{});
    if (type == "<u2") return decoder(std::uint16_t{});
    if (type == "<i2") return decoder(std::int16_t{});
    if (type == "<u4") return decoder(std::uint32_t{});
    if (type == "<i4") return decoder(std::int32_t{});
    if (type == "<i8" || type == "<u8") return decoder(std::int64_t{});
    if (type == "<f4") return decoder(float{});
    if (type == "<f8") return decoder(double{});
    throw InputError(
        "the array must hold booleans, or little-endian integers or floats; save it with astype('int8')");
}

std::unique_ptr<BitDecoder> unpacked_decoder(std::optional<double> threshold) {
    return std::make_unique<ArrayDecoder<std::uint8_t>>("", threshold, std::nullopt);
}

}  // namespace mseq
