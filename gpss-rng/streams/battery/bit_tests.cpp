// Tests that see a stream as a sequence of bits: Golomb's three properties, measured by lfsr's statistics.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include <mseq/statistics.hpp>

#include "gf2/words.hpp"
#include "gpss-rng/streams/battery/battery.hpp"
#include "gpss-rng/streams/battery/p_values.hpp"

namespace mseq::streams {
namespace {

constexpr std::size_t chunk_draws = std::size_t{1} << 14;
constexpr std::size_t chunks_a_round = 64;

RunCounter count_bits(Stream& stream, std::size_t rounds) {
    RunCounter counter;
    for (std::size_t chunk = 0; chunk < rounds * chunks_a_round; ++chunk)
        counter.add(draw_bits(stream, chunk_draws));
    return counter;
}

}  // namespace

Bits draw_bits(Stream& stream, std::size_t draws) {
    std::vector<Word> words(draws);
    stream.fill(words);
    for (Word& word : words) word = reverse_word(word);
    return Bits::from_words(std::move(words), draws * word_bits);
}

TestResult test_frequency(Stream& stream, std::size_t rounds) {
    const RunCounter counter = count_bits(stream, rounds);
    const auto length = static_cast<double>(counter.length());
    const double z = (2 * static_cast<double>(counter.ones()) - length) / std::sqrt(length);
    return {"frequency", fmt::format("z: ones among {} bits", counter.length()), z,
            std::erfc(z / std::sqrt(2)) / 2};
}

TestResult test_runs(Stream& stream, std::size_t rounds) {
    constexpr std::size_t cells = 16;
    const RunCounter counter = count_bits(stream, rounds);
    std::vector<std::uint64_t> counts(cells);
    for (const RunCount& run : counter.runs(Ends::open)) {
        counts[std::min<std::size_t>(run.length, cells) - 1] += run.count();
    }
    return pearson_result("runs", fmt::format("lengths of the runs in {} bits", counter.length()), counts,
                          geometric_cells(0.5, cells));
}

TestResult test_autocorrelation(Stream& stream, std::size_t rounds) {
    constexpr std::size_t lags = 512;
    const std::size_t chunks = 4 * rounds;
    constexpr std::size_t chunk_bits = chunk_draws * word_bits;
    std::vector<double> sums(lags + 1);
    for (std::size_t chunk = 0; chunk < chunks; ++chunk) {
        const Bits bits = draw_bits(stream, chunk_draws);
        for (std::size_t lag = 1; lag <= lags; ++lag)
            sums[lag] += static_cast<double>(correlation_at(bits, bits, lag));
    }
    double statistic = 0;
    for (std::size_t lag = 1; lag <= lags; ++lag) {
        statistic += sums[lag] * sums[lag] / static_cast<double>(chunks * (chunk_bits - lag));
    }
    return chi_square_result("autocorrelation",
                             fmt::format("lags 1 to {} of {} bits", lags, chunks * chunk_bits), statistic,
                             lags);
}

}  // namespace mseq::streams
