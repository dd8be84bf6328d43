// The options of `gpss run`, and what they mean to the library.
#pragma once

#include <mseq/gpss.hpp>

#include "apps/gpss/stream_options.hpp"

namespace mseq::app {

struct RunRequest {
    std::string path;
    StreamOptions streams;
    gpss::Clock clock = gpss::Clock::real;
    std::optional<std::int64_t> start;
    std::optional<double> warmup;
    std::optional<std::uint32_t> replications;
    std::optional<std::uint32_t> only_replication;
    std::optional<cli::Shard> shard;
    std::vector<std::string> settings;
    std::vector<std::string> measures;
    gpss::Limits limits;
    bool trace = false;

    void declare(cli::Command& command);

    /// Without the settings, which are the design's.
    [[nodiscard]] gpss::ModelOptions model_options() const;
    [[nodiscard]] gpss::RunOptions run_options() const;
    [[nodiscard]] gpss::Design design() const;

    /// The words of the options that affect the result.
    [[nodiscard]] std::vector<std::string> words() const;
};

}  // namespace mseq::app
