// Gamma by Marsaglia and Tsang's rejection; inverse Gaussian by Michael, Schucany and Haas's two roots.
//
// Poisson and binomial counts with a small mean are found by inversion, one draw each. A large mean is first
// cut down: draw the event that is expected to be the last (a gamma, or a beta order statistic), and what is
// left is a count of the same kind whose mean is about the square root. That is exact, needs no tables, and
// takes at most a handful of rounds.
//
// The order of draws is part of the format: one draw a statement.
#include "gpss-rng/streams/samplers.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "gpss-rng/streams/elementary.hpp"

namespace mseq::streams {
namespace {

/// A good stream is rejected once in twenty times at worst; a tiny register may be rejected for ever.
constexpr int max_rejections = 1000;
constexpr double largest_inverted_mean = 32;

double draw_gamma_above_one(Stream& stream, double shape) {
    const double d = shape - 1.0 / 3;
    const double c = 1 / (3 * std::sqrt(d));
    for (int attempt = 0; attempt < max_rejections; ++attempt) {
        const double x = stream.normal();
        const double t = c * x;
        if (t <= -1) continue;
        const double u = stream.uniform();
        const double square = x * x;
        // (1+t)^3 - 1 and log1p keep their precision when the shape is huge and t tiny.
        if (u < 1 - 0.0331 * square * square ||
            exact::log(u) < square / 2 + d * (3 * exact::log1p(t) - t * (3 + t * (3 + t)))) {
            return d * ((1 + t) * (1 + t) * (1 + t));
        }
    }
    throw Error(
        fmt::format("{} is too far from random to give a gamma variate: {} draws in a row were rejected",
                    stream.source().name(), max_rejections));
}

/// A gamma variate as factor * exp(-decay / shape), since the product underflows for small shapes.
struct SplitGamma {
    double factor = 0;
    double decay = 0;
};

SplitGamma draw_split_gamma(Stream& stream, double shape) {
    if (shape == 1) return {stream.exponential(), 0};
    if (shape > 1) return {draw_gamma_above_one(stream, shape), 0};
    const double factor = draw_gamma_above_one(stream, shape + 1);
    return {factor, stream.exponential()};
}

/// The least count whose cumulative probability reaches a uniform; `ratio(k)` is P(k+1) / P(k).
template <class Ratio>
double invert_count(Stream& stream, double probability_of_zero, Ratio ratio) {
    double rest = stream.uniform();
    double probability = probability_of_zero;
    double count = 0;
    while (rest > probability) {
        rest -= probability;
        const double factor = ratio(count);
        probability *= factor;
        if (factor < 1 && probability < 0x1p-60) break;  // rounding left the total just short of the uniform
        ++count;
    }
    return count;
}

}  // namespace

double draw_gamma(Stream& stream, double shape) {
    const SplitGamma gamma = draw_split_gamma(stream, shape);
    return shape < 1 ? gamma.factor * exact::exp(-gamma.decay / shape) : gamma.factor;
}

double draw_gamma_ratio(Stream& stream, double upper_shape, double lower_shape) {
    const SplitGamma upper = draw_split_gamma(stream, upper_shape);
    const SplitGamma lower = draw_split_gamma(stream, lower_shape);
    const double ratio = upper.factor / lower.factor;
    const double least = std::min(upper_shape, lower_shape);
    if (least >= 1) return ratio;
    const double exponent =
        (lower.decay * (least / lower_shape) - upper.decay * (least / upper_shape)) / least;
    return exact::exp(exact::log(upper.factor) - exact::log(lower.factor) + exponent);
}

double draw_inverse_gaussian(Stream& stream, double shape) {
    const double normal = stream.normal();
    const double half = normal == 0 ? 0 : normal * normal / (2 * shape);
    const double larger = 1 + half + std::sqrt(half) * std::sqrt(half + 2);  // the other root is its inverse
    return stream.uniform() * (1 + 1 / larger) <= 1 ? 1 / larger : larger;
}

double draw_poisson(Stream& stream, double mean) {
    if (std::isinf(mean)) return mean;
    double count = 0;
    while (mean > largest_inverted_mean) {
        const double events = std::floor(mean);
        const double time = draw_gamma(stream, events);
        if (time > mean) return count + draw_binomial(stream, events - 1, mean / time);
        count += events;
        mean -= time;
    }
    return count + invert_count(stream, exact::exp(-mean), [mean](double k) { return mean / (k + 1); });
}

// NOLINTNEXTLINE(misc-no-recursion): each call takes the square root of the mean
double draw_binomial(Stream& stream, double trials, double probability) {
    if (probability > 0.5) return trials - draw_binomial(stream, trials, 1 - probability);
    if (trials * probability > largest_inverted_mean) {
        const double rank = std::floor(trials * probability);
        const double split = 1 / (1 + draw_gamma_ratio(stream, trials + 1 - rank, rank));
        if (split > probability) return draw_binomial(stream, rank - 1, probability / split);
        return rank + draw_binomial(stream, trials - rank, (probability - split) / (1 - split));
    }
    const double odds = probability / (1 - probability);
    return invert_count(stream, exact::exp(trials * exact::log1p(-probability)),
                        [trials, odds](double k) { return odds * ((trials - k) / (k + 1)); });
}

}  // namespace mseq::streams
