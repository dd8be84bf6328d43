// Tables and plots of correlations and spectra. The tables refer to their arguments, which must outlive them.
#pragma once

#include <mseq/statistics.hpp>

#include "apps/present/document.hpp"
#include "apps/present/json.hpp"

namespace mseq::app {

/// Correlation values at consecutive lags.
struct Lags {
    std::span<const std::int32_t> values;
    std::int64_t first = 0;
    /// What a value is divided by to normalise it.
    double scale = 1;
};

present::Table lag_table(const Lags& lags);
present::Figure lag_plot(const Lags& lags, const present::Text& caption);
/// One period and the lag that closes it.
present::Figure periodic_plot(const Correlation& values, double scale, const present::Text& caption);

/// `length` is the number of bits that `power` came from.
present::Table spectrum_table(std::span<const double> power, std::size_t length);
present::Figure spectrum_plot(std::span<const double> power, std::size_t length);

void add_sidelobes(present::Document& document, const Sidelobes& sidelobes);
/// Adds `peak_sidelobe` and `merit_factor`.
void add_sidelobes(present::Json& object, const std::optional<Sidelobes>& sidelobes);
present::Json to_json(const std::vector<ValueCount>& counts);

}  // namespace mseq::app
