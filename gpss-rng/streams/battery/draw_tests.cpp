// Tests that see a stream as a simulation does, a draw at a time. Gaps and birthday spacings follow Knuth,
// The Art of Computer Programming, section 3.3.2.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>

#include "gpss-rng/streams/battery/battery.hpp"
#include "gpss-rng/streams/battery/p_values.hpp"

namespace mseq::streams {
namespace {

/// Sorts each draw into a class, and counts the patterns of `length` draws that do not overlap.
template <class Classify>
TestResult test_tuples(std::string_view name, std::string_view data, Stream& stream, std::size_t tuples,
                       std::size_t length, const std::vector<double>& classes, Classify classify) {
    std::vector<double> cells{1};
    for (std::size_t i = 0; i < length; ++i) {
        std::vector<double> longer;
        for (const double cell : cells) {
            for (const double chance : classes) longer.push_back(cell * chance);
        }
        cells = std::move(longer);
    }
    std::vector<std::uint64_t> counts(cells.size());
    for (std::size_t tuple = 0; tuple < tuples; ++tuple) {
        std::size_t cell = 0;
        for (std::size_t i = 0; i < length; ++i) cell = cell * classes.size() + classify(stream());
        ++counts[cell];
    }
    return pearson_result(name, fmt::format("{} {}", tuples, data), counts, cells);
}

TestResult test_top_bits(std::string_view name, std::string_view data, Stream& stream, std::size_t rounds,
                         std::size_t length, int bits) {
    const std::vector<double> classes(std::size_t{1} << bits, std::ldexp(1, -bits));
    return test_tuples(name, data, stream, rounds << 20, length, classes,
                       [bits](Word word) { return word >> (64 - bits); });
}

std::size_t weight_class(int weight) { return (weight >= 30 ? 1U : 0U) + (weight > 34 ? 1U : 0U); }

/// The stream under test and its nearest neighbours by stream number, replication and seed.
std::vector<Stream> neighbours(const Stream& stream) {
    std::vector<Stream> streams{stream};
    for (std::uint32_t step = 1; step <= 4; ++step) {
        const Address& home = stream.address();
        streams.emplace_back(stream.source(), Address{home.seed + step, home.stream, home.replication});
        streams.emplace_back(stream.source(), Address{home.seed, home.stream, home.replication + step});
        if (stream.source().kind() == Source::Kind::filtered) {
            streams.emplace_back(stream.source(), Address{home.seed, home.stream + step, home.replication});
        }
    }
    return streams;
}

}  // namespace

TestResult test_uniformity(Stream& stream, std::size_t rounds) {
    return test_top_bits("uniformity", "draws, in equal intervals", stream, rounds, 1, 10);
}

TestResult test_serial_tuples(Stream& stream, std::size_t rounds) {
    return test_top_bits("serial tuples", "triples of draws, in equal cubes", stream, rounds, 3, 4);
}

TestResult test_hamming_weights(Stream& stream, std::size_t rounds) {
    std::vector<double> classes(3);
    double chance = 0x1p-64;
    for (int weight = 0; weight <= 64; ++weight) {
        classes[weight_class(weight)] += chance;
        chance *= (64.0 - weight) / (weight + 1);
    }
    return test_tuples("Hamming weights", "rows of 8 draws, each light, middling or heavy", stream,
                       rounds << 19, 8, classes, [](Word word) { return weight_class(std::popcount(word)); });
}

TestResult test_gaps(Stream& stream, std::size_t rounds) {
    constexpr std::size_t cells = 96;
    constexpr double width = 1.0 / 16;
    const std::size_t draws = rounds << 21;
    std::vector<std::uint64_t> counts(cells);
    for (std::size_t i = 0, gap_start = 0; i < draws; ++i) {
        if (stream.uniform() >= width) continue;
        ++counts[std::min(i - gap_start, cells - 1)];
        gap_start = i + 1;
    }
    return pearson_result("gaps", fmt::format("between values below 1/16, in {} draws", draws), counts,
                          geometric_cells(width, cells));
}

TestResult test_birthday_spacings(Stream& stream, std::size_t rounds) {
    constexpr int people_bits = 16;
    constexpr int bits_a_draw = 21;
    // n people in a year of k days repeat a spacing n^3 / 4k times on average.
    const double mean = std::ldexp(static_cast<double>(rounds), 3 * people_bits - 2 - 2 * bits_a_draw);
    std::vector<Word> days(std::size_t{1} << people_bits);
    std::uint64_t repeats = 0;
    for (std::size_t round = 0; round < rounds; ++round) {
        for (Word& day : days) {
            const Word high = stream() >> (64 - bits_a_draw);
            day = high << bits_a_draw | stream() >> (64 - bits_a_draw);
        }
        std::ranges::sort(days);
        std::adjacent_difference(days.begin(), days.end(), days.begin());
        std::ranges::sort(days);
        repeats += static_cast<std::uint64_t>(days.end() - std::unique(days.begin(), days.end()));
    }
    return {"birthday spacings",
            fmt::format("Poisson({}): repeated spacings of {} pairs of draws", mean, rounds * days.size()),
            static_cast<double>(repeats),
            break_tie(poisson_tail(mean, repeats + 1), poisson_tail(mean, repeats), stream)};
}

TestResult test_stream_correlation(Stream& stream, std::size_t rounds) {
    constexpr std::size_t chunk = 1024;
    const std::size_t draws = rounds << 17;
    std::vector<Stream> streams = neighbours(stream);
    std::vector<std::array<double, chunk>> values(streams.size());
    std::vector<double> sums(streams.size() * (streams.size() - 1) / 2);
    for (std::size_t done = 0; done < draws; done += chunk) {
        auto sum = sums.begin();
        for (std::size_t i = 0; i < streams.size(); ++i) {
            streams[i].fill_uniform(values[i]);
            for (double& value : values[i]) value -= 0.5;
            for (std::size_t j = 0; j < i; ++j) {
                *sum++ += std::transform_reduce(values[i].begin(), values[i].end(), values[j].begin(), 0.0);
            }
        }
    }
    // A product of two centred uniforms has variance 1/144.
    const double statistic =
        144 * std::inner_product(sums.begin(), sums.end(), sums.begin(), 0.0) / static_cast<double>(draws);
    return chi_square_result(
        "stream correlation",
        fmt::format("all pairs of {} neighbouring streams, {} draws each", streams.size(), draws), statistic,
        sums.size());
}

}  // namespace mseq::streams
