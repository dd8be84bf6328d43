// From statistics to p-values.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <mseq/verify.hpp>

namespace mseq::streams {

/// For a sum of the squares of `freedom` standard normal values.
TestResult chi_square_result(std::string_view name, std::string_view data, double statistic,
                             std::size_t freedom);

/// Pearson's test of counts against the probabilities of their cells.
TestResult pearson_result(std::string_view name, std::string_view data, std::span<const std::uint64_t> counts,
                          std::span<const double> probabilities);

/// The chances of 0, 1, ... failures before a success; the last cell takes all the rest.
std::vector<double> geometric_cells(double success, std::size_t cells);

/// P(X >= count) for a Poisson X.
double poisson_tail(double mean, std::uint64_t count);

/// A statistic with few values has no uniform p-value, unless ties are broken at random. This takes a point
/// between P(X > x) and P(X >= x), chosen by the next draw.
double break_tie(double above, double at_least, Stream& stream);

}  // namespace mseq::streams
