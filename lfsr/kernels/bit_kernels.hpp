// The inner loops over packed bits, compiled once for each instruction set.
#pragma once

#include <cstddef>
#include <cstdint>
#include <mseq/natural.hpp>

#include "gf2/kernel.hpp"

namespace mseq {

/// The words in the widest vector.
inline constexpr std::size_t vector_words = 8;
/// The shortest delay that `recur` takes, so that it can work on several vectors at once.
inline constexpr std::size_t least_word_delay = 64;
/// `count_runs` counts lengths up to this, and leaves the rare longer runs to its caller.
inline constexpr std::size_t counted_run_lengths = 12;

struct RunTotals {
    /// Element k is the number of runs longer than k.
    std::uint64_t all[counted_run_lengths + 1];
    std::uint64_t ones[counted_run_lengths + 1];
    std::size_t long_runs;
};

/// Where a generating kernel puts its words.
struct WordSink {
    Word* words;
    std::size_t count;
    /// Added to every word.
    Word mask;
    /// Whether to write past the cache, which spares reading what is overwritten. `words` must then be
    /// aligned to the widest vector.
    bool streaming;
};

struct PackedText {
    std::size_t bytes;
    std::size_t bits;
    std::size_t lines;
};

struct BitKernels {
    /// About how many words `recur` adds in the time that `multiply_series` takes for one product.
    std::size_t sums_per_product;

    std::uint64_t (*count_ones)(const Word* words, std::size_t count);
    /// The ones in a + (b >> shift), for a shift below 64. It reads b[count].
    std::uint64_t (*count_differences)(const Word* a, const Word* b, unsigned shift, std::size_t count);
    /// Reverses the bits within each byte.
    void (*reverse_bytes)(const Word* in, Word* out, std::size_t count);

    /// The first words of factor * series. It reads `factor_words` words before
    /// the series, which must be zero, and `vector_words` past what it writes.
    void (*multiply_series)(const Word* factor, std::size_t factor_words, const Word* series, WordSink out);
    /// next[i] = the sum of the next[i - delay], for each word that it writes.
    void (*recur)(const std::size_t* delays, std::size_t delay_count, Word* next, WordSink out);

    /// The runs that start in `count` words, a multiple of `vector_words`; it reads one more on either side.
    /// `long_starts` receives the positions of the runs longer than `counted_run_lengths`.
    RunTotals (*count_runs)(const Word* words, std::size_t count, std::uint32_t* long_starts);

    /// The Walsh-Hadamard transform in place; `size` is a power of two, 16 or more.
    void (*walsh_transform)(std::int32_t* values, std::size_t size);

    /// Packs text that is nothing but common separators and either 0 and 1, or else 1, +1 and -1. It takes up
    /// to `groups` of 64 bytes, and stops a group short of anything else, so it never cuts a number such
    /// as 1.0.
    PackedText (*pack_text)(const char* text, std::size_t groups, bool signs, Word* out);
};

inline const BitKernels& bit_kernels() { return kernels<BitKernels>(); }

}  // namespace mseq
