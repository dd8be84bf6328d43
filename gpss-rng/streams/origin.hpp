// What stands behind a Source: an Origin, which opens a Feed of words at any draw of any stream.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>

#include <mseq/stream.hpp>

namespace mseq::streams {

class Feed {
public:
    virtual ~Feed() = default;

    /// Writes the next `count` draws, a multiple of 8, to whichever arrays are not null. Returns how many
    /// there were, which is fewer only when given uniforms run out.
    virtual std::size_t next(std::uint64_t* words, double* uniforms, std::size_t count) = 0;
};

class Origin {
public:
    virtual ~Origin() = default;

    [[nodiscard]] virtual Source::Kind kind() const = 0;
    [[nodiscard]] virtual std::string name() const = 0;
    /// `draw` is a multiple of 8. The feed must not outlive its origin.
    [[nodiscard]] virtual std::unique_ptr<Feed> open(const Address& address, std::uint64_t draw) const = 0;
    [[nodiscard]] virtual Reuse reuse(std::uint64_t /*draws*/, std::uint32_t /*replication*/,
                                      std::uint64_t /*replications*/) const {
        return Reuse::none;
    }
};

/// Steele, Lea and Flood's SplitMix64, which turns a seed into as many unrelated words as a state needs.
class SplitMix {
public:
    explicit SplitMix(std::uint64_t seed) : state_(seed) {}

    std::uint64_t operator()() {
        std::uint64_t word = state_ += 0x9e3779b97f4a7c15;
        word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
        word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
        return word ^ (word >> 31);
    }

private:
    std::uint64_t state_;
};

}  // namespace mseq::streams
