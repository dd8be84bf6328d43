// Tasks of equal work for a class.
#pragma once

#include <mseq/register.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace mseq::app {

inline constexpr std::size_t least_variant_degree = 3;
inline constexpr std::size_t most_variant_degree = 10;
inline constexpr std::size_t most_variants = 1000;

struct Variant {
    Register primitive;
    /// Not primitive; of the same degree, and with the same first state.
    Register other;
    /// The order in which the student meets them, who is not told which is which.
    bool primitive_first = true;
    std::size_t delay = 1;
    /// Of degrees 2 and 3, so every sum has the period 21.
    std::array<Register, 2> summands;
    std::string student{};
};

/// No two have the same primitive polynomial, state and delay. The result depends only on the arguments, and
/// a longer list starts with the shorter one. Throws InputError if the degree has too few different tasks.
std::vector<Variant> deal_variants(std::size_t count, std::size_t degree, std::uint64_t seed);

}  // namespace mseq::app
