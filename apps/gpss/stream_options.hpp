// The options that say where random numbers come from.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <mseq/stream.hpp>

#include "apps/cli/command.hpp"

namespace mseq::app {

/// --rng and --seed.
struct StreamOptions {
    std::optional<std::string> rng;
    std::uint64_t seed = streams::default_seed;

    void declare(cli::Command& command);
    /// Reads the file, or proves the polynomial primitive.
    [[nodiscard]] streams::Source source() const;
};

/// Those two, with --stream and --replication: one stream.
struct AddressOptions {
    StreamOptions common;
    std::optional<std::uint64_t> stream;
    std::uint32_t replication = 0;

    void declare(cli::Command& command);
    [[nodiscard]] streams::Stream open() const;
};

}  // namespace mseq::app
