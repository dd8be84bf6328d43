#include "gpss-rng/streams/battery/battery.hpp"

#include <fmt/core.h>

#include <array>
#include <atomic>
#include <exception>

namespace mseq::streams {

void require_generator(const Source& source) {
    if (source.kind() == Source::Kind::replay) {
        throw InputError(
            fmt::format("{} is a list of given uniforms; only a generator can be verified", source.name()));
    }
}

std::vector<TestResult> run_battery(const Source& source, const Address& address, std::uint32_t rounds,
                                    const std::function<void(double)>& progress) {
    static constexpr std::array tests{test_frequency,         test_uniformity,        test_runs,
                                      test_autocorrelation,   test_serial_tuples,     test_gaps,
                                      test_birthday_spacings, test_matrix_rank,       test_linear_complexity,
                                      test_hamming_weights,   test_stream_correlation};
    require_generator(source);
    if (rounds == 0) throw InputError("the battery needs at least one round");
    if (rounds > max_battery_rounds) {
        throw LimitError(
            fmt::format("the battery takes at most {} rounds, not {}", max_battery_rounds, rounds));
    }
    std::vector<TestResult> results(tests.size());
    std::array<std::exception_ptr, tests.size()> failures;  // an exception must not leave a thread
    std::atomic<int> done = 0;
#pragma omp parallel for schedule(dynamic) if (rounds > 1)
    for (std::size_t i = 0; i < tests.size(); ++i) {
        try {
            Stream stream(source, address);
            results[i] = tests[i](stream, rounds);
            if (progress) progress(static_cast<double>(++done) / tests.size());
        } catch (...) {
            failures[i] = std::current_exception();
        }
    }
    for (const std::exception_ptr& failure : failures) {
        if (failure) std::rethrow_exception(failure);
    }
    return results;
}

}  // namespace mseq::streams
