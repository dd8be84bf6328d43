// Every statistic of a sequence, measured in one pass over its bits.
#pragma once

#include <cstdint>
#include <mseq/identify.hpp>
#include <mseq/statistics.hpp>
#include <optional>
#include <vector>

namespace mseq {

/// The lengths up to which each figure is measured unasked, so that a survey takes a second or two.
inline constexpr std::size_t surveyed_sidelobe_bits = std::size_t{1} << 20;
inline constexpr std::size_t surveyed_complexity_bits = std::size_t{1} << 22;
inline constexpr std::size_t surveyed_correlation_bits = std::size_t{1} << 24;
/// Also for the complexity and the correlation, if a short register gives the bits.
inline constexpr std::size_t surveyed_period_bits = std::size_t{1} << 26;

struct SurveyOptions {
    /// The length, if it is known beforehand.
    std::optional<std::uint64_t> length{};
    /// If empty, the ends are joined where the bits are whole periods of a recurrence that they prove.
    std::optional<Ends> ends{};
    /// For shift-and-add.
    std::size_t delay = 1;
    /// Whether to measure everything, however long it takes. Throws LimitError if memory would not suffice.
    bool everything = false;
};

/// What was not measured is empty.
struct Survey {
    std::uint64_t length = 0;
    std::uint64_t ones = 0;
    Ends ends = Ends::open;
    std::vector<RunCount> runs{};
    /// Golomb's second postulate, which always joins the ends.
    bool has_run_property = false;

    Bits bits{};
    std::optional<Windows> windows{};
    std::optional<ShiftAndAdd> shift_and_add{};
    /// Periodic.
    Correlation autocorrelation{};
    std::vector<ValueCount> autocorrelation_values{};
    std::optional<Sidelobes> sidelobes{};
    std::optional<std::vector<ComplexityJump>> profile{};

    std::optional<std::size_t> complexity() const;
    /// The n for which the length is 2^n - 1, or 0.
    std::size_t m_sequence_degree() const;
};

/// Throws InputError if there are no bits.
Survey survey(BitSource& source, const SurveyOptions& options = {});

}  // namespace mseq
