#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <mseq/verdict.hpp>

#include "gf2/small_divisors.hpp"

namespace mseq {

/// Judges many candidates of one degree: trial division throws out most, and the rest get the full test.
class Screen {
public:
    /// `irreducible`: accept those that are not primitive too.
    Screen(std::size_t degree, bool irreducible, Effort effort);

    /// For a candidate with a constant term and odd weight. Throws UndecidedError if the test would take too
    /// long.
    bool accepts(std::span<const Word> candidate) const;

private:
    bool irreducible_;
    Effort effort_;
    SmallDivisors divisors_;
};

}  // namespace mseq
