// Each choice is dealt from its own deck, so nothing repeats until everything has been used once. Lecturers
// keep their seeds: the order of the draws below must not change.
#include "apps/lfsr/lab/variants.hpp"

#include <fmt/core.h>
#include <mseq/verdict.hpp>

#include <algorithm>
#include <map>
#include <numeric>
#include <random>

namespace mseq::app {
namespace {

class Deck {
public:
    explicit Deck(std::size_t size) : size_(size) {}

    // The standard fixes this engine's output, but not what its distributions and shuffle make of it.
    std::size_t draw(std::mt19937_64& engine) {
        if (cards_.empty()) {
            cards_.resize(size_);
            std::iota(cards_.begin(), cards_.end(), 0);
        }
        std::swap(cards_[engine() % cards_.size()], cards_.back());
        const std::size_t card = cards_.back();
        cards_.pop_back();
        return card;
    }

private:
    std::size_t size_;
    std::vector<std::size_t> cards_;
};

// For equal work all have one number of terms: 3, 4 or 5, whichever gives the most choice.
std::vector<Polynomial> alike_polynomials(std::size_t degree, bool primitive) {
    std::array<std::vector<Polynomial>, 3> by_terms;
    for (Word mask = (Word{1} << degree) + 1; mask >> degree == 1; mask += 2) {
        const Polynomial f(mask);
        if (f.weight() >= 3 && f.weight() <= 5 && (classify(f) == PolynomialClass::primitive) == primitive)
            by_terms[f.weight() - 3].push_back(f);
    }
    return *std::ranges::max_element(by_terms, {}, [](const auto& list) { return list.size(); });
}

// `card` counts the states that are not zero.
Register with_state(const Polynomial& f, std::size_t card) {
    Register reg(f);
    reg.state = Bits::from_words({card + 1}, f.degree());
    return reg;
}

}  // namespace

std::vector<Variant> deal_variants(std::size_t count, std::size_t degree, std::uint64_t seed) {
    const std::vector<Polynomial> primitives = alike_polynomials(degree, true);
    const std::vector<Polynomial> others = alike_polynomials(degree, false);
    const std::vector<Polynomial> cubics = alike_polynomials(3, true);
    const std::size_t period = (std::size_t{1} << degree) - 1;
    if (const std::size_t most = primitives.size() * period * (period - 1); count > most) {
        throw InputError(fmt::format("degree {} has only {} different tasks, not {}; raise --degree", degree,
                                     most, count));
    }

    std::mt19937_64 engine(seed);
    Deck primitive_deck(primitives.size());
    Deck other_deck(others.size());
    Deck sum_deck(3 * 7 * cubics.size());
    std::vector<Deck> state_decks(primitives.size(), Deck(period));
    std::map<std::pair<std::size_t, std::size_t>, Deck> delay_decks;
    std::vector<Variant> variants;
    while (variants.size() < count) {
        const std::size_t primitive = primitive_deck.draw(engine);
        const std::size_t state = state_decks[primitive].draw(engine);
        const std::size_t delay =
            1 + delay_decks.try_emplace({primitive, state}, period - 1).first->second.draw(engine);
        const std::size_t other = other_deck.draw(engine);
        const std::size_t sum = sum_deck.draw(engine);
        variants.push_back(
            {with_state(primitives[primitive], state),
             with_state(others[other], state),
             engine() % 2 == 0,
             delay,
             {with_state(Polynomial(0b111), sum % 3), with_state(cubics[sum / 21], sum / 3 % 7)}});
    }
    return variants;
}

}  // namespace mseq::app
