// The results of `gpss run` as text, JSON and CSV.
#pragma once

#include <mseq/gpss.hpp>
#include <span>
#include <string>
#include <vector>

#include "apps/io/output.hpp"
#include "apps/present/json.hpp"

namespace mseq::app {

/// What it takes to repeat a run.
struct Recipe {
    std::string model;
    streams::Source source;
    std::uint64_t seed = 0;
    std::vector<std::string> options;  ///< Those that affect the result, a word each, --seed included.
    std::vector<streams::Usage> draws;

    /// The model's file without its folder and extension.
    [[nodiscard]] std::string title() const;
    /// That random numbers were used twice, if they were.
    [[nodiscard]] std::vector<std::string> warnings() const;
    /// The lines that end a report, warnings included.
    [[nodiscard]] std::vector<std::string> footer() const;
    [[nodiscard]] present::Json to_json() const;
};

/// GPSS World's standard report.
void write_text(const gpss::Run& run, const Recipe& recipe, io::Output& output);
void write_text(const gpss::Experiment& experiment, const Recipe& recipe, io::Output& output);

present::Json to_json(const gpss::Run& run, const Recipe& recipe);
present::Json to_json(const gpss::Experiment& experiment, const Recipe& recipe);

/// One row for each run. The rows of shards share their columns, and only the first shard has the titles.
void write_csv(const gpss::Experiment& experiment, const gpss::Design& design, std::uint64_t seed,
               io::Output& output);

/// One line for a move, or a few for a step of the clock.
std::string trace_text(const gpss::TraceEvent& event, std::span<const gpss::BlockInfo> blocks);

/// "12.A=4, N=2".
std::string settings_text(const std::vector<gpss::Setting>& settings);

}  // namespace mseq::app
