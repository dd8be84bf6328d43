#include "gpss-rng/streams/battery/p_values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/math/special_functions/gamma.hpp>
#include <numeric>

namespace mseq::streams {
namespace {

/// The regularised upper incomplete gamma function.
double gamma_tail(double shape, double x) {
    namespace policies = boost::math::policies;
    if (x < shape * 1e-9) return 1;  // Boost overflows on the way to this answer
    return boost::math::gamma_q(shape, x, policies::make_policy(policies::promote_double<false>()));
}

}  // namespace

TestResult chi_square_result(std::string_view name, std::string_view data, double statistic,
                             std::size_t freedom) {
    return {name, fmt::format("chi-square({}): {}", freedom, data), statistic,
            gamma_tail(static_cast<double>(freedom) / 2, statistic / 2)};
}

TestResult pearson_result(std::string_view name, std::string_view data, std::span<const std::uint64_t> counts,
                          std::span<const double> probabilities) {
    const auto total = static_cast<double>(std::reduce(counts.begin(), counts.end()));
    double statistic = 0;  // with nothing counted it stays 0, and the test fails with p = 1
    for (std::size_t cell = 0; cell < counts.size() && total > 0; ++cell) {
        const double expected = total * probabilities[cell];
        const double excess = static_cast<double>(counts[cell]) - expected;
        statistic += excess * excess / expected;
    }
    return chi_square_result(name, data, statistic, counts.size() - 1);
}

std::vector<double> geometric_cells(double success, std::size_t cells) {
    std::vector<double> probabilities;
    double rest = 1;
    while (probabilities.size() + 1 < cells) {
        probabilities.push_back(rest * success);
        rest *= 1 - success;
    }
    probabilities.push_back(rest);
    return probabilities;
}

double poisson_tail(double mean, std::uint64_t count) {
    return count == 0 ? 1 : 1 - gamma_tail(static_cast<double>(count), mean);
}

double break_tie(double above, double at_least, Stream& stream) {
    return above + stream.uniform() * (at_least - above);
}

}  // namespace mseq::streams
