// The two tests that no plain register passes, provided that they look at more bits than it has cells. A
// 32 x 32 matrix or a block of 500 bits, the usual sizes, would let a dense register of degree 256 through.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include <mseq/identify.hpp>

#include "gpss-rng/streams/battery/battery.hpp"
#include "gpss-rng/streams/battery/p_values.hpp"
#include "gpss-rng/streams/echelon.hpp"
#include "gpss-rng/streams/plain_register.hpp"

namespace mseq::streams {
namespace {

/// The p-value of the worst of several independent scores, where `tail(s)` is P(one score >= s).
double p_of_worst(int worst, std::size_t rounds, double (*tail)(int), Stream& stream) {
    const auto any_reaches = [&](int score) {
        return -std::expm1(static_cast<double>(rounds) * std::log1p(-tail(score)));
    };
    return break_tie(any_reaches(worst + 1), any_reaches(worst), stream);
}

/// The chance that a large random square matrix lacks at least this much of full rank.
double deficiency_tail(int least) {
    if (least == 0) return 1;
    double tail = 0;
    for (int deficiency = least; deficiency < least + 8; ++deficiency) {
        double probability = std::ldexp(1, -deficiency * deficiency);
        for (int i = 1; i < 64; ++i) probability *= std::pow(1 - std::ldexp(1, -i), i > deficiency ? 1 : -1);
        tail += probability;
    }
    return tail;
}

/// Of N random bits, N even, the complexities N/2, N/2 + 1, N/2 - 1, N/2 + 2, ... have the chances 1/2, 1/4,
/// 1/8, 1/16, ... This is the place in that list.
int complexity_score(std::size_t complexity, std::size_t length) {
    const int excess = static_cast<int>(complexity) - static_cast<int>(length / 2);
    return excess > 0 ? 2 * excess - 1 : -2 * excess;
}

std::string in_rounds(std::size_t rounds) {
    return rounds == 1 ? "1 round" : fmt::format("{} rounds", rounds);
}

std::size_t complexity_block(const Source& source) {
    constexpr std::size_t least = std::size_t{1} << 16;
    const auto* plain = dynamic_cast<const PlainRegister*>(&source.origin());
    return plain == nullptr ? least : std::max(least, 4 * plain->polynomial.degree());
}

}  // namespace

TestResult test_matrix_rank(Stream& stream, std::size_t rounds) {
    constexpr int side = 2048;
    std::vector<Word> row(words_for(side));
    int least_rank = side;
    for (std::size_t round = 0; round < rounds; ++round) {
        Echelon echelon(side);
        int rank = 0;
        for (int i = 0; i < side; ++i) {
            stream.fill(row);
            if (echelon.add(row)) ++rank;
        }
        least_rank = std::min(least_rank, rank);
    }
    return {"matrix rank",
            fmt::format("least rank over GF(2) of {0} x {0} bits, in {1}", side, in_rounds(rounds)),
            static_cast<double>(least_rank), p_of_worst(side - least_rank, rounds, deficiency_tail, stream)};
}

TestResult test_linear_complexity(Stream& stream, std::size_t rounds) {
    const std::size_t length = complexity_block(stream.source());
    std::size_t worst = length / 2;
    for (std::size_t round = 0; round < rounds; ++round) {
        Bits lowest;  // an adder leaves its lowest bit the nearest to linear
        while (lowest.size() < length) lowest.push_back((stream() & 1) != 0);
        const std::size_t complexity = linear_complexity(lowest);
        if (complexity_score(complexity, length) > complexity_score(worst, length)) worst = complexity;
    }
    const auto tail = [](int score) { return std::ldexp(1, -score); };
    return {"linear complexity",
            fmt::format("worst complexity of the lowest bit of {} draws, in {}", length, in_rounds(rounds)),
            static_cast<double>(worst), p_of_worst(complexity_score(worst, length), rounds, tail, stream)};
}

}  // namespace mseq::streams
