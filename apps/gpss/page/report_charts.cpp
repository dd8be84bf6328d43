#include <fmt/core.h>

#include <algorithm>

#include "apps/gpss/page/page.hpp"
#include "apps/present/plot.hpp"
#include "apps/present/row_chart.hpp"

namespace mseq::app {

using present::Colour;
using present::Figure;
using present::Mark;
using present::RowChart;
using present::Series;

Figure utilisation_bars(const gpss::Report& report) {
    std::vector<std::pair<std::string, double>> bars;
    for (const gpss::FacilityRow& row : report.facilities) bars.emplace_back(row.name, row.utilization);
    for (const gpss::StorageRow& row : report.storages)
        bars.emplace_back(row.name + " (storage)", row.utilization);
    std::string caption = "Utilisation";
    if (bars.size() > RowChart::most_rows) {
        caption += fmt::format(" of the {} busiest among {}", RowChart::most_rows, bars.size());
        std::ranges::stable_sort(bars, std::greater(), [](const auto& bar) { return bar.second; });
        bars.resize(RowChart::most_rows);
    }

    std::vector<std::string> names;
    names.reserve(bars.size());
    for (const auto& bar : bars) names.push_back(bar.first);
    RowChart chart(caption, names, {0, 1}, "", 48);
    for (std::size_t row = 0; row < bars.size(); ++row) {
        chart.figure().box({chart.x(0), RowChart::y(row) - 7},
                           {chart.x(bars[row].second), RowChart::y(row) + 7},
                           {Colour::blue, Colour::light_blue});
        chart.annotate(row, present::fixed(bars[row].second, 3));
    }
    return std::move(chart.figure());
}

Figure timeline(const gpss::Plots& plots) {
    std::vector<std::string> names;
    for (const gpss::FacilityHistory& facility : plots.facilities) names.push_back(facility.name);
    RowChart chart("Which transaction holds each facility at the start of the run", names,
                   {0, plots.timeline_end}, "Time", 24);
    for (std::size_t row = 0; row < names.size(); ++row) {
        const double y = RowChart::y(row);
        for (const gpss::Holding& holding : plots.facilities[row].holdings) {
            if (holding.from > plots.timeline_end) break;
            const double from = chart.x(holding.from);
            const double to = chart.x(holding.to);
            const std::string number = std::to_string(holding.transaction);
            chart.figure().box({from, y - 8}, {to, y + 8}, {Colour::blue, Colour::light_blue, 0.7});
            if (to - from > 5.2 * static_cast<double>(number.size()) + 1)
                chart.figure().label({{(from + to) / 2, y}, number, present::Anchor::middle, 10});
        }
    }
    return std::move(chart.figure());
}

Figure queue_length(const gpss::QueueHistory& queue, double start_time, double end_time) {
    Series mean{{}, Mark::steps, "mean"};
    Series longest{{}, Mark::steps, "maximum"};
    for (const gpss::LengthSample& sample : queue.samples) {
        mean.points.push_back({sample.time, sample.mean});
        longest.points.push_back({sample.time, static_cast<double>(sample.max)});
    }
    for (Series* series : {&mean, &longest}) {
        if (!series->points.empty()) series->points.push_back({end_time, series->points.back().y});
    }
    longest.colour = Colour::light_red;
    present::Plot plot{
        fmt::format("The length of queue {}, in {} stretches of time", queue.name, queue.samples.size()),
        "Time",
        "Length",
        {std::move(longest), std::move(mean)},
        true,
        200};
    if (start_time > 0 && !queue.samples.empty()) {
        const auto top =
            static_cast<double>(std::ranges::max(queue.samples, {}, &gpss::LengthSample::max).max);
        plot.series.push_back({{{start_time, 0}, {start_time, std::max(top, 1.0)}},
                               Mark::dashes,
                               fmt::format("the statistics start at {:.10g}", start_time),
                               Colour::grey});
    }
    return draw(plot);
}

Figure histogram(const gpss::TableRow& table) {
    const auto closed =
        std::ranges::find_if(table.classes, [](const gpss::TableClass& one) { return one.low && one.high; });
    double width = 1;
    if (closed != table.classes.end()) width = closed->high.value_or(0) - closed->low.value_or(0);

    // An open class is drawn as wide as the others, in another colour.
    Series inside{{}, Mark::bars};
    Series beyond{{}, Mark::bars, "open classes, which take all values beyond"};
    inside.bar_width = beyond.bar_width = width;
    for (const gpss::TableClass& one : table.classes) {
        const double middle = one.high ? *one.high - width / 2 : one.low.value_or(0) + width / 2;
        (one.low && one.high ? inside : beyond).points.push_back({middle, static_cast<double>(one.count)});
    }
    present::Plot plot{"Histogram of " + table.name, "Value", "Count", {std::move(inside)}, true, 210};
    if (!beyond.points.empty()) plot.series.push_back(std::move(beyond));
    return draw(plot);
}

}  // namespace mseq::app
