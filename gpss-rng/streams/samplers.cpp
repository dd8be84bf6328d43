// Gamma by Marsaglia and Tsang's rejection; inverse Gaussian by Michael, Schucany and Haas's two roots.
// The order of draws is part of the format: one draw a statement.
#include "gpss-rng/streams/samplers.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "gpss-rng/streams/elementary.hpp"

namespace mseq::streams {
namespace {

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
            exact::quick_log(u) < square / 2 + d * (3 * exact::log1p(t) - t * (3 + t * (3 + t)))) {
            return d * ((1 + t) * (1 + t) * (1 + t));
        }
    }
    give_up(stream);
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

}  // namespace

void give_up(const Stream& stream) {
    throw Error(
        fmt::format("{} is too far from random for this distribution: {} tries in a row were rejected",
                    stream.source().name(), max_rejections));
}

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
    return exact::exp(exact::quick_log(upper.factor) - exact::quick_log(lower.factor) + exponent);
}

double draw_inverse_gaussian(Stream& stream, double shape) {
    const double normal = stream.normal();
    const double half = normal == 0 ? 0 : normal * normal / (2 * shape);
    const double larger = 1 + half + std::sqrt(half) * std::sqrt(half + 2);  // the other root is its inverse
    return stream.uniform() * (1 + 1 / larger) <= 1 ? 1 / larger : larger;
}

}  // namespace mseq::streams
