// Makes a linear sequence whole words at a time, in one of two ways.
//
// Any sequence is the series P/F, so a block of it is P times a stored stretch of 1/F, and the end of that
// block gives the next P. This costs one carry-less product for each word of the register and word of output.
//
// Since F(z)^(2^k) = F(z^(2^k)), the words of a sequence also obey the recurrence of its bits. Where F has
// few terms that is cheaper, and it takes over once the first way has made enough words to start it.
#include <algorithm>
#include <cstring>
#include <mseq/register.hpp>

#include "lfsr/kernels/bit_kernels.hpp"
#include "lfsr/memory.hpp"
#include "lfsr/series.hpp"

namespace mseq {
namespace {

constexpr std::size_t block_words = 2048;
/// Past this, Karatsuba multiplication beats the kernel's schoolbook method.
constexpr std::size_t most_schoolbook_words = 96;
constexpr std::size_t most_history_words = std::size_t{1} << 22;

class SeriesBlocks {
public:
    explicit SeriesBlocks(const LinearSequence& sequence)
        : feedback_(feedback_of(sequence.polynomial)),
          numerator_(series_numerator(sequence)),
          width_(words_for(sequence.first.size())) {}

    void fill(std::span<Word> out, Word mask) {
        while (!out.empty()) {
            const auto block = out.first(std::min(out.size(), std::max(block_words, width_)));
            multiply(block, mask);
            advance(block, mask);
            out = out.subspan(block.size());
        }
    }

private:
    void multiply(std::span<Word> block, Word mask) {
        if (known_words_ < block.size()) extend_series(block.size());
        const auto factor = numerator_.words();
        if (factor.empty() || factor.size() > most_schoolbook_words) {
            const std::size_t bits = block.size() * word_bits;
            const Polynomial product = truncate(numerator_, bits) * truncate(series_, bits);
            for (std::size_t i = 0; i < block.size(); ++i) block[i] = product.word(i) ^ mask;
        } else {
            bit_kernels().multiply_series(factor.data(), factor.size(),
                                          padded_.data() + most_schoolbook_words, mask, block.data(),
                                          block.size());
        }
    }

    // P becomes (P + F * block) / z^length, in which only the end of the block has a part.
    void advance(std::span<const Word> block, Word mask) {
        const auto end = block.last(std::min(block.size(), width_));
        std::vector<Word> plain(end.begin(), end.end());
        for (Word& word : plain) word ^= mask;
        Polynomial product = feedback_ * Polynomial::from_words(std::move(plain));
        if (block.size() < width_) product += numerator_;
        numerator_ = product >> end.size() * word_bits;
    }

    void extend_series(std::size_t words) {
        known_words_ = words;
        series_ = inverse_series(feedback_, words * word_bits);
        padded_.assign(most_schoolbook_words + words + vector_words, 0);
        std::ranges::copy(series_.words(), padded_.begin() + most_schoolbook_words);
    }

    Polynomial feedback_;
    Polynomial numerator_;
    std::size_t width_;
    std::size_t known_words_ = 0;
    Polynomial series_;
    std::vector<Word> padded_;
};

class WordRecurrence {
public:
    /// Nothing if it would be the slower way.
    static std::optional<WordRecurrence> plan(const Polynomial& f) {
        const std::size_t taps = f.weight() - 1;
        if (taps == 0 || taps > bit_kernels().sums_per_product * words_for(f.degree())) return {};
        WordRecurrence result;
        result.delays_ = tapped_cells(f);
        // Whole vectors keep the loads aligned; a long register does without, to keep its history short.
        std::size_t spacing = f.degree() <= 512 ? vector_words : 1;
        while (result.delays_.front() * spacing < least_word_delay) spacing *= 2;
        for (std::size_t& delay : result.delays_) delay *= spacing;
        result.history_ = words_for(f.degree() * spacing * vector_words) * vector_words;
        if (result.history_ > most_history_words) return {};
        return result;
    }

    std::size_t words_missing() const { return history_ - std::min(end_, history_); }

    void remember(std::span<const Word> words, Word mask) {
        for (const Word word : words) window_.push_back(word ^ mask);
        end_ += words.size();
    }

    void fill(std::span<Word> out, Word mask) {
        while (!out.empty()) {
            if (end_ == window_.size()) slide();
            const std::size_t count = std::min(out.size(), window_.size() - end_);
            bit_kernels().recur(delays_.data(), delays_.size(), &window_[end_], mask, out.data(), count);
            end_ += count;
            out = out.subspan(count);
        }
    }

private:
    // Moves the history to the first aligned word of the window.
    void slide() {
        const std::size_t room = std::max(history_, block_words);
        window_.reserve(history_ + room + vector_words);
        const auto address = reinterpret_cast<std::uintptr_t>(window_.data()) / sizeof(Word);
        const std::size_t start = (vector_words - address % vector_words) % vector_words;
        window_.resize(start + history_ + room);
        std::memmove(&window_[start], &window_[end_ - history_], history_ * sizeof(Word));
        end_ = start + history_;
    }

    std::vector<std::size_t> delays_;
    std::size_t history_ = 0;
    std::vector<Word> window_;
    std::size_t end_ = 0;
};

}  // namespace

class Generator::Engine {
public:
    explicit Engine(const LinearSequence& sequence)
        : blocks_(sequence),
          recurrence_(WordRecurrence::plan(sequence.polynomial)),
          mask_(sequence.inverted ? ~Word{0} : 0) {}

    void fill(std::span<Word> out) {
        const auto start =
            out.first(recurrence_ ? std::min(out.size(), recurrence_->words_missing()) : out.size());
        blocks_.fill(start, mask_);
        if (!recurrence_) return;
        recurrence_->remember(start, mask_);
        recurrence_->fill(out.subspan(start.size()), mask_);
    }

private:
    SeriesBlocks blocks_;
    std::optional<WordRecurrence> recurrence_;
    Word mask_;
};

Generator::Generator(const LinearSequence& sequence, std::optional<std::uint64_t> count)
    : engine_(std::make_unique<Engine>(sequence)), left_(count) {}

Generator::~Generator() = default;

std::size_t Generator::read(std::span<Word> words) {
    std::size_t count = words.size() * word_bits;
    if (left_) {
        count = std::min(count, *left_);
        *left_ -= count;
    }
    engine_->fill(words.first(words_for(count)));
    return count;
}

Bits generate(const LinearSequence& sequence, std::size_t count) {
    require_memory("holding a sequence", count, 1.0 / 8);
    std::vector<Word> words(words_for(count));
    Generator(sequence).read(words);
    return Bits::from_words(std::move(words), count);
}

Bits generate(const Register& reg, std::size_t count) { return generate(sequence_of(reg), count); }

}  // namespace mseq
