#include "gf2/screen.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "gf2/verdict.hpp"

namespace mseq {
namespace {

/// Each degree deeper doubles the cost of trial division. A long polynomial has its own look for small
/// factors.
std::size_t sieve_depth(std::size_t degree) {
    const std::size_t depth = degree <= 128 ? 7 : degree <= 512 ? 9 : degree <= 10'000 ? 11 : 0;
    return std::min(depth, degree / 2);
}

}  // namespace

Screen::Screen(std::size_t degree, bool irreducible, Effort effort)
    : irreducible_(irreducible),
      effort_(std::move(effort)),
      divisors_(small_irreducibles(2, sieve_depth(degree)), degree) {}

bool Screen::accepts(std::span<const Word> candidate) const {
    thread_local std::vector<SmallDivisors::Remainder> remainders;
    if (divisors_.divide(candidate, remainders)) return false;
    const Polynomial f = Polynomial::from_words({candidate.begin(), candidate.end()});
    if (irreducible_) {
        Budget budget(effort_);
        if (const auto answer = is_irreducible(f, budget)) return *answer;
    } else if (const PolynomialClass kind = classify(f, effort_); kind != PolynomialClass::undecided) {
        return kind == PolynomialClass::primitive;
    }
    refuse_slow_work(fmt::format("testing one polynomial of degree {}", f.degree()),
                     check(f, effort_).seconds_needed.value_or(0), effort_);
}

}  // namespace mseq
