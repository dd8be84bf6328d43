// Sets of sequences with small correlation: Gold's, from a preferred pair of M-sequences, and Kasami's small
// set.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <mseq/register.hpp>
#include <mseq/statistics.hpp>
#include <utility>
#include <vector>

namespace mseq {

inline constexpr std::size_t max_family_degree = 24;
inline constexpr std::size_t max_pair_list_degree = 16;

enum class FamilyKind : std::uint8_t { gold, kasami };

/// The sums of `base` with each phase of `partner`, and the M-sequences of full length among those two.
struct Family {
    FamilyKind kind = FamilyKind::gold;
    LinearSequence base;
    LinearSequence partner;

    std::size_t degree() const { return base.first.size(); }
    std::size_t length() const { return (std::size_t{1} << degree()) - 1; }
    std::size_t size() const;
    /// The three values that theory allows away from the autocorrelation peak, highest first.
    std::vector<std::int32_t> allowed_values() const;
    /// Member 0 is `base`, and in a Gold set member 1 is `partner`. The rest add the partner 0, 1, ... steps
    /// on.
    LinearSequence member(std::size_t index) const;
};

/// The base of a family when none is given.
Polynomial first_primitive(std::size_t degree);

/// Built on a primitive polynomial. Throws InputError where the degree has no such family.
Family make_family(FamilyKind kind, const Polynomial& base);
/// From two primitive polynomials of one degree, preferred or not.
Family gold_family(const Polynomial& base, const Polynomial& partner);

/// Whether the measured cross-correlation takes only the allowed values.
bool is_preferred(const Family& family);

/// Every preferred pair of a degree, ascending, the smaller polynomial first.
std::vector<std::pair<Polynomial, Polynomial>> preferred_pairs(std::size_t degree);

struct FamilyCorrelation {
    /// The first members, which were correlated with themselves and each other at every shift.
    std::size_t members = 0;
    /// Without the autocorrelation peaks; highest value first.
    std::vector<ValueCount> values;
};

/// Measures as many members as take about a second.
FamilyCorrelation measure(const Family& family);

}  // namespace mseq
