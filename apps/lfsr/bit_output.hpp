// The options and the writing of commands whose result is a file of bits.
#pragma once

#include <cstdint>
#include <optional>

#include "apps/cli/command.hpp"
#include "lfsr/files/bit_writer.hpp"

namespace mseq::app {

struct BitOutput {
    std::optional<BitFormat> format;
    bool signs = false;

    /// Declares --format and --signs.
    void declare(cli::Command& command, std::string_view default_help);
    /// The format that was given, or else the one that the output file's extension names, or else `fallback`.
    BitEncoding encoding(cli::Command& command, BitFormat fallback, BitOrder order) const;
};

/// `length` must be known for npy; otherwise it serves the progress bar.
void write_bit_file(cli::Command& command, BitSource& source, const BitEncoding& encoding,
                    std::optional<std::uint64_t> length);

}  // namespace mseq::app
