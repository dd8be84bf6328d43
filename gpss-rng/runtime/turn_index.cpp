#include "gpss-rng/runtime/turn_index.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "gpss-rng/runtime/value.hpp"

namespace mseq::gpss {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

}  // namespace

void TurnIndex::add(Transaction& member, double key) {
    if (2 * places_.size() == tree_.size()) rebuild();
    places_.push_back({member.ticket, key, &member});
    set_leaf(places_.size() - 1, {key, key});
    if (relation_ == Word::e) by_key_.emplace(std::pair(key, member.ticket), &member);
}

void TurnIndex::remove(const Transaction& member) {
    const auto place = std::ranges::lower_bound(places_, member.ticket, {}, &Place::ticket);
    place->member = nullptr;
    set_leaf(static_cast<std::size_t>(place - places_.begin()), {infinity, -infinity});
    by_key_.erase({place->key, member.ticket});
}

Transaction* TurnIndex::first_passing(double shared) const {
    if (relation_ == Word::e) {
        const auto found = by_key_.lower_bound({shared, 0});
        return found != by_key_.end() && found->first.first == shared ? found->second : nullptr;
    }
    const auto holds_one = [&](const Range& range) {
        return range.least <= range.greatest &&
               (stands_in(relation_, range.least, shared) || stands_in(relation_, range.greatest, shared));
    };
    if (!holds_one(tree_[1])) return nullptr;
    std::size_t node = 1;
    while (2 * node < tree_.size()) node = holds_one(tree_[2 * node]) ? 2 * node : 2 * node + 1;
    return places_[node - tree_.size() / 2].member;
}

void TurnIndex::set_leaf(std::size_t position, Range range) {
    for (std::size_t node = tree_.size() / 2 + position; node != 0; node /= 2) {
        if (range.least == tree_[node].least && range.greatest == tree_[node].greatest) return;
        tree_[node] = range;
        range = {std::min(range.least, tree_[node ^ 1].least),
                 std::max(range.greatest, tree_[node ^ 1].greatest)};
    }
}

/// Closes the gaps, and leaves room for half as many again.
void TurnIndex::rebuild() {
    std::erase_if(places_, [](const Place& place) { return place.member == nullptr; });
    tree_.assign(2 * std::bit_ceil(places_.size() * 3 / 2 + 8), {infinity, -infinity});
    for (std::size_t i = 0; i < places_.size(); ++i) set_leaf(i, {places_[i].key, places_[i].key});
}

}  // namespace mseq::gpss
