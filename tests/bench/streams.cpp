#include <random>
#include <vector>

#include <mseq/variates.hpp>

#include "tests/bench/bench.hpp"

namespace mseq {
namespace {

using streams::Stream;

constexpr std::size_t batch = 1 << 14;

/// Work that fills a buffer from `draw`, one value at a time.
template <class Draw>
std::function<void()> one_by_one(std::vector<double>& values, Draw draw) {
    return [&values, draw]() mutable {
        for (double& value : values) value = draw();
        bench::keep(values);
    };
}

void time_streams() {
    std::vector<double> values(batch);
    Stream stream;
    std::mt19937_64 twister(1);
    const auto standard = [&](auto law) {
        return one_by_one(values, [&twister, law]() mutable { return law(twister); });
    };
    const auto ours = [&](const streams::Variate& variate) {
        return one_by_one(values, [&stream, variate] { return variate(stream); });
    };
    const char* peer = "std:: on mt19937_64";

    // Scaling the top bits is quicker than std::uniform_real_distribution.
    bench::compare(
        {"Uniform doubles in bulk", "std::mt19937_64", 5}, [&] { stream.fill_uniform(values); },
        one_by_one(values, [&] { return static_cast<double>(twister() >> 11) * 0x1p-53; }));
    bench::compare({"Exponential variates, one at a time", peer, 3},
                   one_by_one(values, [&] { return stream.exponential(); }),
                   standard(std::exponential_distribution()));
    bench::compare({"Normal variates, one at a time", peer, 3},
                   one_by_one(values, [&] { return stream.normal(); }), standard(std::normal_distribution()));
    bench::compare({"Gamma variates, shape 2.5", peer}, ours({"gamma", {0, 1, 2.5}}),
                   standard(std::gamma_distribution(2.5)));
    bench::compare({"Poisson variates, mean 10", peer}, ours({"poisson", {10}}),
                   standard(std::poisson_distribution(10.0)));
    bench::compare({"Poisson variates, mean 10^6", peer}, ours({"poisson", {1e6}}),
                   standard(std::poisson_distribution(1e6)));
    bench::compare({"Weibull variates, shape 1.5", peer}, ours({"weibull", {0, 1, 1.5}}),
                   standard(std::weibull_distribution(1.5)));

    const double opening = bench::seconds([&] { bench::keep(Stream(1, stream(), 1'000'000).uniform()); });
    bench::report({"Opening a stream, with its first draw", "a budget of 20 us", 1}, opening, 20e-6);
}

const bench::Group group("streams", time_streams);

}  // namespace
}  // namespace mseq
