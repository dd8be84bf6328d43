// Which bit a number in a file stands for.
#pragma once

#include <optional>

namespace mseq {

struct Levels {
    /// +1 and -1, in place of 0 and 1.
    bool signs = false;
    std::optional<double> threshold{};

    /// Nothing for a number that is neither level.
    std::optional<bool> bit(double value) const {
        if (threshold) return value == value ? std::optional(value > *threshold) : std::nullopt;
        if (value == 1) return !signs;
        if (value == (signs ? -1 : 0)) return signs;
        return {};
    }

    /// The end of a message about such a number.
    const char* complaint() const {
        if (threshold) return "is not a number";
        return signs ? "is neither +1 nor -1; for measured samples give --threshold"
                     : "is neither 0 nor 1; give --input-format, or --threshold for measured samples";
    }
};

}  // namespace mseq
