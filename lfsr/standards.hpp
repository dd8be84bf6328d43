// The named sequences of data/standards.tsv.
#pragma once

#include <cstdint>
#include <mseq/register.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lfsr/files/bit_format.hpp"
#include "lfsr/scrambler.hpp"

namespace mseq {

/// One register of a standard, as the table gives it.
struct StandardPart {
    Polynomial written;
    Reading reading = Reading::characteristic;
    Form form = Form::fibonacci;
    std::string_view state;
    std::size_t cell = 1;
    std::vector<std::string_view> skips;

    Polynomial characteristic() const { return reading == Reading::feedback ? reciprocal(written) : written; }
};

struct Standard {
    struct Range {
        std::uint64_t first = 0;
        std::uint64_t last = 0;
    };

    /// The first is the one that reports use.
    std::vector<std::string_view> names;
    /// For a family, the N of NAME:N.
    std::optional<Range> numbers;
    /// Their outputs are added.
    std::vector<StandardPart> parts;
    BitOrder order = BitOrder::msb;
    Scrambling scrambling = Scrambling::additive;
    std::string_view title;

    /// The product over the parts.
    Polynomial characteristic() const;
    /// `prbs31`, or `gps-ca:7` for a family.
    std::string full_name(std::uint64_t number) const;
    /// Several parts become one register. The options apply before the standard's own skip.
    Register make(std::uint64_t number, const RegisterOptions& options = {}) const;
};

const std::vector<Standard>& standards();

/// The standard that `text` names, before any colon; case, hyphens and the like do not matter.
const Standard* find_standard(std::string_view text);

/// Sets the form, gates, state, cell and inversion that `options` give.
void apply_options(Register& reg, const RegisterOptions& options);

}  // namespace mseq
