#include <fmt/core.h>

#include <cmath>

#include "apps/gpss/run_report.hpp"
#include "apps/present/render.hpp"

namespace mseq::app {
namespace {

/// The shortest text that reads back as the same number; nothing if it is undefined.
std::string number_text(double value) { return std::isnan(value) ? "" : fmt::format("{}", value); }

}  // namespace

void write_csv(const gpss::Experiment& experiment, const gpss::Design& design, std::uint64_t seed,
               io::Output& output) {
    // A shard cannot know which computed entities the others will meet, so those share a last column.
    const std::vector<std::string>& names = experiment.figure_names;
    const bool pools_others = design.shards > 1 && experiment.computes_entities;
    const std::size_t columns = design.shards > 1 ? experiment.declared_figures : names.size();

    present::Table table;
    table.has_titles = design.shard == 0;
    for (const gpss::Sweep& sweep : design.sweeps) table.columns.push_back({sweep.target});
    table.columns.push_back({"replication"});
    table.columns.push_back({"seed"});
    for (std::size_t i = 0; i < columns; ++i) table.columns.push_back({names[i]});
    if (pools_others) table.columns.push_back({"others"});
    table.stream = [&](present::Cells& cells) {
        for (const gpss::Point& point : experiment.points) {
            for (const gpss::Replication& run : point.runs) {
                for (const gpss::Setting& setting : point.settings) cells.text(setting.value);
                cells.integer(run.number);
                cells.text(std::to_string(seed));
                for (std::size_t i = 0; i < columns; ++i) cells.text(number_text(run.values[i]));
                std::string others;
                for (std::size_t i = columns; i < names.size(); ++i) {
                    if (run.values[i] != 0 && !std::isnan(run.values[i]))
                        others += fmt::format("{}{}={}", others.empty() ? "" : " ", names[i],
                                              number_text(run.values[i]));
                }
                if (pools_others) cells.text(others);
            }
        }
    };
    present::Document document;
    document.table(std::move(table));
    present::render(document, present::Format::csv, present::Language::english, output);
}

}  // namespace mseq::app
