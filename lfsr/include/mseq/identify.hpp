#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <mseq/bits.hpp>
#include <mseq/register.hpp>

namespace mseq {

/// A shortest recurrence that gives `bits`, by the Berlekamp-Massey algorithm. The degree L of its polynomial
/// is the linear complexity. It is the only one if 2L <= N; 0001, with L = 4, has many.
LinearSequence berlekamp_massey(const Bits& bits);

inline std::size_t linear_complexity(const Bits& bits) { return berlekamp_massey(bits).polynomial.degree(); }

/// The first `length` bits have this complexity, and one bit fewer have less.
struct ComplexityJump {
    std::size_t length = 0;
    std::size_t complexity = 0;
    friend bool operator==(const ComplexityJump&, const ComplexityJump&) = default;
};

/// Every rise of the linear complexity as bits are added.
std::vector<ComplexityJump> complexity_profile(const Bits& bits);

/// A stretch in which a stream did not follow its sequence. Positions count from 0.
struct LockLoss {
    std::uint64_t lost_at = 0;
    /// Empty if the stream ended first.
    std::optional<std::uint64_t> regained_at{};
    /// Whether the sequence went on as though nothing had happened. The wrong bits then count as errors.
    bool is_burst = false;
};

/// The most positions and losses of lock that an ErrorCount lists.
inline constexpr std::size_t max_listed_errors = 1000;

struct ErrorCount {
    std::uint64_t length = 0;
    /// The bits that were compared with the sequence; 0 if it was never found.
    std::uint64_t compared = 0;
    std::uint64_t errors = 0;
    std::vector<std::uint64_t> positions;
    std::uint64_t loss_count = 0;
    std::vector<LockLoss> losses;
    /// Whether one phase of the sequence accounts for the whole stream.
    bool unbroken = false;
    /// The sequence as first found, taken back to the first bit of the stream.
    std::optional<LinearSequence> found;

    double rate() const {
        return compared == 0 ? 0 : static_cast<double>(errors) / static_cast<double>(compared);
    }
};

/// A bit-error tester in constant memory. It locks on to `expected` at any phase and in either polarity, and
/// locks on again after a slip. Throws InputError if `expected` is constant.
ErrorCount count_errors(BitSource& stream, const LinearSequence& expected);

/// The register that best explains a capture.
struct Identification {
    /// If `explained`, the register that was found; otherwise the result of `berlekamp_massey`.
    LinearSequence sequence;
    /// Whether it predicts so many bits that chance is ruled out.
    bool explained = false;
    /// Whether no other register of its length fits as well.
    bool unique = false;
    /// Whether the bits of each byte had to be reversed first.
    bool bytes_reversed = false;
};

/// Finds the register behind `capture`, which may be inverted, packed the other way round, or have a few bits
/// in a hundred wrong; `count_errors` then says which.
Identification identify(const Bits& capture);

struct StandardMatch {
    /// As `parse_register` takes it.
    std::string name;
    /// Whether the sequence is the standard's backwards.
    bool reversed = false;
};

/// The standards of which `sequence` is a phase, in either polarity; those that run forwards come first.
std::vector<StandardMatch> matching_standards(const LinearSequence& sequence);

}  // namespace mseq
