#include "apps/lfsr/correlation_report.hpp"

#include <cmath>

#include "apps/present/plot.hpp"

namespace mseq::app {
namespace {

using present::Column;
using present::message;

present::Figure correlation_plot(std::vector<present::Point> points, const present::Text& caption) {
    return present::draw(
        {caption, message("correlation.lag"), present::formula("R(tau)"), {{std::move(points)}}});
}

}  // namespace

present::Table lag_table(const Lags& lags) {
    const std::size_t width =
        std::to_string(std::max(lags.values.size(), static_cast<std::size_t>(lags.scale))).size() + 1;
    present::Table table{{{message("correlation.lag"), Column::Kind::number, width},
                          {message("correlation.value"), Column::Kind::number, width},
                          {message("correlation.normalised"), Column::Kind::number, 9}}};
    table.stream = [lags](present::Cells& cells) {
        std::int64_t lag = lags.first;
        for (const std::int32_t value : lags.values) {
            cells.integer(lag++);
            cells.integer(value);
            cells.real(value / lags.scale, 6);
        }
    };
    return table;
}

present::Figure lag_plot(const Lags& lags, const present::Text& caption) {
    const auto normalised = [&](std::size_t i) { return lags.values[i] / lags.scale; };
    return correlation_plot(present::sample(lags.values.size(), normalised, static_cast<double>(lags.first)),
                            caption);
}

present::Figure periodic_plot(const Correlation& values, double scale, const present::Text& caption) {
    const auto normalised = [&](std::size_t i) { return values[i == values.size() ? 0 : i] / scale; };
    return correlation_plot(present::sample(values.size() + 1, normalised), caption);
}

present::Table spectrum_table(std::span<const double> power, std::size_t length) {
    const std::size_t width = std::to_string(length).size();
    present::Table table{{{present::formula("k"), Column::Kind::number, width},
                          {message("spectrum.frequency"), Column::Kind::number, 11},
                          {message("spectrum.power"), Column::Kind::number, width + 7}}};
    table.stream = [power, length](present::Cells& cells) {
        for (std::size_t k = 0; k < power.size(); ++k) {
            cells.integer(static_cast<std::int64_t>(k));
            cells.real(static_cast<double>(k) / static_cast<double>(length), 9);
            cells.real(power[k], 6);
        }
    };
    return table;
}

present::Figure spectrum_plot(std::span<const double> power, std::size_t length) {
    const auto points = present::sample(
        power.size(), [&](std::size_t k) { return power[k]; }, 0, 1 / static_cast<double>(length));
    return present::draw({message("spectrum.heading"),
                          message("spectrum.cycles_per_bit"),
                          message("spectrum.power"),
                          {{points, present::Mark::stems}}});
}

void add_sidelobes(present::Document& document, const Sidelobes& sidelobes) {
    document.field(message("correlation.peak_sidelobe"), sidelobes.peak);
    if (std::isfinite(sidelobes.merit_factor)) {
        document.field(message("correlation.merit_factor"), present::fixed(sidelobes.merit_factor, 4));
    }
}

void add_sidelobes(present::Json& object, const std::optional<Sidelobes>& sidelobes) {
    object.add("peak_sidelobe", sidelobes ? present::Json(sidelobes->peak) : present::Json());
    object.add("merit_factor", sidelobes ? present::Json(sidelobes->merit_factor) : present::Json());
}

present::Json to_json(const std::vector<ValueCount>& counts) {
    return present::Json::array(counts, [](const ValueCount& count) {
        return present::Json::object({{"value", count.value}, {"shifts", count.shifts}});
    });
}

}  // namespace mseq::app
