#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <memory>
#include <mseq/bits.hpp>

#include "lfsr/kernels/bit_kernels.hpp"

namespace mseq {

static_assert(std::endian::native == std::endian::little, "words are read and written as bytes");

Bits::Bits(std::size_t size, bool value) : words_(words_for(size), value ? ~Word{0} : 0), size_(size) {
    clear_unused();
}

Bits Bits::parse(std::string_view text) {
    Bits bits;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '0' || text[i] == '1') {
            bits.push_back(text[i] == '1');
        } else if (std::string_view(" \t\r\n,_").find(text[i]) == std::string_view::npos) {
            throw InputError(fmt::format("bits must be 0 or 1, but character {} is neither", i + 1));
        }
    }
    return bits;
}

Bits Bits::from_words(std::vector<Word> words, std::size_t size) {
    Bits bits;
    bits.words_ = std::move(words);
    bits.resize(size);
    return bits;
}

Bits Bits::from_polynomial(const Polynomial& series, std::size_t size) {
    const auto words = series.words().first(std::min(series.words().size(), words_for(size)));
    return from_words({words.begin(), words.end()}, size);
}

std::size_t Bits::count_ones() const { return bit_kernels().count_ones(words_.data(), words_.size()); }

bool Bits::is_constant() const {
    const std::size_t ones = count_ones();
    return ones == 0 || ones == size_;
}

Bits Bits::slice(std::size_t first, std::size_t count) const {
    count = std::min(count, size_ - std::min(first, size_));
    std::vector<Word> words(words_for(count));
    if (first % word_bits == 0 && count != 0) {
        std::copy_n(&words_[first / word_bits], words.size(), words.begin());
    } else {
        for (std::size_t i = 0; i < words.size(); ++i) words[i] = word_at(first + i * word_bits);
    }
    return from_words(std::move(words), count);
}

std::string Bits::to_string() const {
    std::string digits;
    write_digits(digits);
    return digits;
}

void Bits::write_digits(std::string& digits) const {
    constexpr Word each_byte = 0x0101010101010101;
    digits.resize(size_);
    for (std::size_t t = 0; t < size_; t += 8) {
        // Byte k keeps bit k of eight copies, and the addition carries that to its top.
        const Word kept = (words_[t / word_bits] >> (t % word_bits) & 0xFF) * each_byte & 0x8040201008040201;
        const Word eight = ((kept + 0x7F * each_byte) >> 7 & each_byte) + '0' * each_byte;
        t + 8 <= size_ ? std::memcpy(&digits[t], &eight, 8) : std::memcpy(&digits[t], &eight, size_ - t);
    }
}

Polynomial Bits::to_polynomial() const { return Polynomial::from_words(words_); }

void Bits::push_back(bool value) {
    if (size_ % word_bits == 0) words_.push_back(0);
    words_.back() |= Word{value} << (size_++ % word_bits);
}

void Bits::append(std::span<const Word> words, std::size_t count) {
    words = words.first(words_for(count));
    const std::size_t used = size_ % word_bits;
    if (used == 0) {
        words_.insert(words_.end(), words.begin(), words.end());
    } else {
        std::size_t at = words_.size() - 1;
        words_.resize(words_.size() + words.size());
        for (const Word word : words) {
            words_[at] |= word << used;
            words_[++at] = word >> (word_bits - used);
        }
    }
    resize(size_ + count);
}

void Bits::resize(std::size_t size) {
    words_.resize(words_for(size));
    size_ = size;
    clear_unused();
}

void Bits::shift_in(bool first) {
    Word carry = first ? 1 : 0;
    for (Word& word : words_) {
        const Word top = word >> (word_bits - 1);
        word = word << 1 | carry;
        carry = top;
    }
    clear_unused();
}

void Bits::invert() {
    for (Word& word : words_) word = ~word;
    clear_unused();
}

void Bits::add(std::span<const Word> words) {
    std::ranges::transform(words_, words, words_.begin(), [](Word a, Word b) { return a ^ b; });
    clear_unused();
}

Bits& Bits::operator^=(const Bits& other) {
    if (size_ != other.size_) throw InputError(fmt::format("cannot add {} bits to {}", other.size_, size_));
    add(other.words_);
    return *this;
}

void Bits::clear_unused() {
    if (size_ % word_bits != 0) words_.back() &= ~Word{0} >> (word_bits - size_ % word_bits);
}

Bits operator^(Bits a, const Bits& b) {
    a ^= b;
    return a;
}

Bits operator~(Bits bits) {
    bits.invert();
    return bits;
}

Bits reversed(const Bits& bits) {
    return Bits::from_polynomial(reverse(bits.to_polynomial(), bits.size()), bits.size());
}

Bits delayed(const Bits& period, std::size_t steps) {
    if (period.empty()) return period;
    const std::size_t cut = period.size() - steps % period.size();
    Bits result = period.slice(cut);
    result.append(period.words(), cut);
    return result;
}

std::size_t StoredBits::read(std::span<Word> words) {
    const std::size_t count = std::min(words.size() * word_bits, bits_.size() - position_);
    std::ranges::copy(bits_.words().subspan(words_for(position_), words_for(count)), words.begin());
    position_ += count;
    if (rest_ == nullptr || count == words.size() * word_bits) return count;
    return count + rest_->read(words.subspan(count / word_bits));
}

void for_each_chunk(BitSource& source, const std::function<void(std::span<Word>, std::size_t)>& take) {
    constexpr std::size_t chunk_words = 1 << 14;
    const auto chunk = std::make_unique_for_overwrite<std::array<Word, chunk_words>>();
    for (std::size_t count = chunk_words * word_bits; count == chunk_words * word_bits;) {
        count = source.read(*chunk);
        if (count != 0) take(std::span(*chunk).first(words_for(count)), count);
    }
}

Bits read_bits(BitSource& source, std::size_t limit) {
    const std::size_t most = limit / word_bits + (limit % word_bits != 0 ? 1 : 0);
    std::vector<Word> words;
    std::size_t size = 0;
    while (size == words.size() * word_bits && words.size() < most) {
        // The room doubles by itself; touching only a little more of it each time saves memory.
        const std::size_t filled = words.size();
        words.resize(std::min(most, filled + std::clamp<std::size_t>(filled, 64, 1 << 15)));
        size += source.read(std::span(words).subspan(filled));
    }
    return Bits::from_words(std::move(words), size);
}

}  // namespace mseq
