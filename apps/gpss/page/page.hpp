// The parts of the page that run_page.cpp puts together.
#pragma once

#include <mseq/gpss.hpp>

#include <span>
#include <vector>

#include "apps/present/document.hpp"

namespace mseq::app {

// report_tables.cpp

present::Text value_text(const gpss::Value& value);
/// Only a report with `plots` gets pictures. `level` is that of its headings.
void add_report(present::Document& page, const gpss::Report& report, std::span<const gpss::BlockInfo> blocks,
                const gpss::Plots* plots, int level);

// block_diagram.cpp

void add_block_diagram(present::Document& page, std::span<const gpss::BlockInfo> blocks,
                       const gpss::Report& report, std::span<const gpss::Flow> flows);

// report_charts.cpp

present::Figure utilisation_bars(const gpss::Report& report);
present::Figure timeline(const gpss::Plots& plots);
/// Over the whole run, with a mark at `start_time` if the statistics were reset.
present::Figure queue_length(const gpss::QueueHistory& queue, double start_time, double end_time);
present::Figure histogram(const gpss::TableRow& table);

// estimates.cpp

void add_estimates(present::Document& page, const gpss::Point& point);
void add_sweep(present::Document& page, const std::vector<gpss::Point>& points);

}  // namespace mseq::app
