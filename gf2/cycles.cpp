// A state is a residue modulo each prime-power factor of f, and its period is the least common multiple of
// theirs (Elspas, "The theory of autonomous linear sequential networks").
#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <utility>

#include <mseq/verdict.hpp>

#include "gf2/verdict.hpp"

namespace mseq {
namespace {

constexpr std::size_t max_cycle_lengths = 100'000;
/// Each count can have as many bits as the degree.
constexpr std::size_t max_cycle_bits = std::size_t{1} << 29;

/// How many states of a register have each period.
using StatesByPeriod = std::map<Natural, Natural>;

StatesByPeriod states_by_period(const FactorOrder& each) {
    const std::size_t degree = each.factor.polynomial.degree();
    const Natural order = product_of(each.order);
    StatesByPeriod states{{1, 1}};
    for (std::size_t scale = 1, below = 0; below < each.factor.multiplicity; scale *= 2) {
        const std::size_t up_to = std::min(scale, each.factor.multiplicity);
        Natural& count = states[order * scale];
        count = count + (Natural::mersenne(degree * (up_to - below)) << degree * below);
        below = up_to;
    }
    return states;
}

}  // namespace

std::vector<CycleCount> cycle_structure(const Polynomial& f, const Effort& effort) {
    StatesByPeriod states{{1, 1}};
    const std::size_t most =
        std::min(max_cycle_lengths, max_cycle_bits / std::max<std::size_t>(f.degree(), 1));
    for (const FactorOrder& each : factor_orders(f, effort)) {
        StatesByPeriod combined;
        for (const auto& [length, count] : states_by_period(each)) {
            for (const auto& [other_length, other_count] : states) {
                Natural& total = combined[lcm(length, other_length)];
                total = total + count * other_count;
            }
            if (combined.size() > most)
                throw LimitError(fmt::format(
                    "the cycles have more than {} different lengths, the limit at this degree", most));
        }
        states = std::move(combined);
    }
    std::vector<CycleCount> cycles;
    cycles.reserve(states.size());
    for (const auto& [length, count] : states) cycles.push_back({length, count / length});
    return cycles;
}

}  // namespace mseq
