// Finds, among transactions that wait at a TEST of one shared value against a key of their own, the earliest
// that would pass: a ticket that is called, an order that the stock can fill.
//
// They stand in order of arrival under a tree of least and greatest keys, so one descent finds it for any
// ordering relation. Equality needs the keys sorted instead.
#pragma once

#include <map>
#include <vector>

#include "gpss-rng/language/vocabulary.hpp"
#include "gpss-rng/runtime/transaction.hpp"

namespace mseq::gpss {

class TurnIndex {
public:
    /// A member passes if its key stands in this relation to the shared value.
    explicit TurnIndex(Word relation) : relation_(relation) {}

    /// In order of their tickets.
    void add(Transaction& member, double key);
    void remove(const Transaction& member);

    /// Null if none would.
    [[nodiscard]] Transaction* first_passing(double shared) const;

private:
    struct Place {
        std::int64_t ticket;
        double key;
        Transaction* member;  ///< Null once it has left.
    };
    struct Range {
        double least;
        double greatest;
    };

    void set_leaf(std::size_t position, Range range);
    void rebuild();

    Word relation_;
    std::vector<Place> places_;
    std::vector<Range> tree_;  // node i has children 2i and 2i + 1; the second half are the leaves
    std::map<std::pair<double, std::int64_t>, Transaction*> by_key_;
};

}  // namespace mseq::gpss
