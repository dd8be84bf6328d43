// A GPSS value is a double. Texts and "no value" ride in the payloads of NaNs, which no arithmetic lets
// through.
#pragma once

#include <bit>
#include <cstdint>
#include <mseq/gpss.hpp>
#include <string>

#include "gpss-rng/language/vocabulary.hpp"

namespace mseq::gpss {

inline constexpr std::uint64_t unset_bits = 0x7FFA'0000'0000'0000;
inline constexpr std::uint64_t text_bits = 0x7FFC'0000'0000'0000;

/// The largest count or entity number: whole numbers are exact up to here.
inline constexpr double max_whole = 9e15;
/// The most units in one block entry, which keeps their totals from overflowing.
inline constexpr double max_units = 2e9;
/// Added before rounding down, so that 100 x 0.29 gives 29 as it does on paper.
inline constexpr double decimal_slack = 1e-9;

inline double unset() { return std::bit_cast<double>(unset_bits); }
inline bool is_unset(double value) { return std::bit_cast<std::uint64_t>(value) == unset_bits; }

inline double text_value(std::uint32_t index) { return std::bit_cast<double>(text_bits | index); }
inline bool is_text(double value) { return std::bit_cast<std::uint64_t>(value) >> 32 == text_bits >> 32; }
inline std::uint32_t text_index(double value) {
    return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(value));
}

/// For numbers, not texts.
inline bool stands_in(Word relation, double a, double b) {
    constexpr unsigned outcomes = 0b110'100'011'001'101'010;  // for each relation: greater, equal, less
    const unsigned outcome = (a > b ? 1U : 0U) + (a >= b ? 1U : 0U);
    return (outcomes >> (3 * static_cast<unsigned>(relation) + outcome) & 1) != 0;
}

/// Zero for a zero divisor, as in GPSS World's averages.
template <class Divisor>
double average(double total, Divisor divisor) {
    return divisor > 0 ? total / static_cast<double>(divisor) : 0;
}

/// Stops a run. The engine adds the place.
class Fault : public Error {
public:
    explicit Fault(const std::string& message, std::string_view advice = {},
                   Failure::Cause why = Failure::Cause::fault)
        : Error(message), suggestion(advice), cause(why) {}

    std::string_view suggestion;  ///< A literal.
    Failure::Cause cause;
};

}  // namespace mseq::gpss
