// What can be proved of a stream, and a battery of statistical tests for the rest.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <mseq/stream.hpp>
#include <mseq/verdict.hpp>

namespace mseq::streams {

/// Over a period, the top `bits` bits of `dimension` successive draws take every value equally often, except
/// that all zeros comes once less. No register of degree n can pass `bound`, which is n / bits.
struct Equidistribution {
    std::size_t bits = 0;
    std::size_t dimension = 0;
    std::size_t bound = 0;
};

inline constexpr std::size_t max_equidistribution_degree = 4096;

struct Proof {
    /// On the polynomial that Berlekamp-Massey recovers from `observed_bits` bits of the running register.
    Verdict verdict;
    std::size_t observed_bits = 0;
    /// Whether that polynomial is primitive, and is the one that the jumps use.
    bool holds = false;
    /// In steps of the register. A plain register has no lanes, and one stream.
    std::optional<Natural> stream_spacing;
    Natural replication_spacing;
    std::optional<Natural> lane_spacing;
    /// Empty if the output is not linear, or the degree is above `max_equidistribution_degree`.
    std::vector<Equidistribution> equidistribution;
};

/// Like `run_battery`, it throws InputError for given uniforms.
Proof prove(const Source& source, const Address& address = {});

/// A test fails if its p-value is this close to 0 or to 1.
inline constexpr double failure_level = 1e-6;

struct TestResult {
    std::string_view name;
    /// What the statistic is, and of how much data.
    std::string method;
    double statistic = 0;
    /// The chance of a statistic more extreme. For a perfect source it is uniform on (0, 1).
    double p = 0;

    [[nodiscard]] bool passed() const { return p > failure_level && p < 1 - failure_level; }
};

inline constexpr std::uint32_t max_battery_rounds = 10'000;

/// Runs every test from the start of the stream. Time grows with `rounds`, and memory does not. `progress`,
/// if given, hears the fraction that is done, from any thread.
std::vector<TestResult> run_battery(const Source& source, const Address& address = {},
                                    std::uint32_t rounds = 1,
                                    const std::function<void(double)>& progress = {});

}  // namespace mseq::streams
