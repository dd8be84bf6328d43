// The ordered containers against plain ones, under seeded random operations.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "gpss-rng/runtime/chain.hpp"
#include "gpss-rng/runtime/future_events.hpp"
#include "gpss-rng/runtime/turn_index.hpp"
#include "mseq/stream.hpp"

namespace mseq::gpss {
namespace {

using Oracle = std::multimap<double, Transaction*>;

void erase_from(Oracle& oracle, const Transaction& member) {
    auto entry = oracle.lower_bound(member.key);
    while (entry->second != &member) ++entry;
    oracle.erase(entry);
}

std::vector<Transaction*> order_of(const Oracle& oracle) {
    std::vector<Transaction*> order;
    for (const auto& entry : oracle) order.push_back(entry.second);
    return order;
}

/// Whether the chain agrees with the oracle throughout. Whole delays make many ties.
bool future_events_agree(std::size_t population, bool whole_delays, std::uint64_t cancels_in_16) {
    streams::Stream random(population);
    std::vector<Transaction> transactions(population);
    FutureEvents events;
    Oracle oracle;
    double now = 0;
    const auto schedule = [&](Transaction& transaction) {
        transaction.key =
            now + (whole_delays ? static_cast<double>(1 + random() % 20)
                                : std::ldexp(1 + random.uniform(), static_cast<int>(random() % 24) - 12));
        events.push(transaction, now);
        oracle.emplace(transaction.key, &transaction);
    };
    for (Transaction& transaction : transactions) schedule(transaction);
    for (int step = 0; step < 20'000 && !oracle.empty(); ++step) {
        if (step % 2000 == 0 &&
            (events.size() != oracle.size() || events.first(population) != order_of(oracle)))
            return false;
        if (random() % 16 < cancels_in_16) {
            Transaction& victim = transactions[random() % population];
            events.cancel(victim);
            erase_from(oracle, victim);
            schedule(victim);
            continue;
        }
        if (!events.has_any()) return false;
        now = events.next_time();
        std::vector<Transaction*> due;
        while (events.has_due(now)) due.push_back(&events.pop());
        if (due.size() != oracle.count(now)) return false;
        for (const Transaction* transaction : due) {
            if (oracle.extract(oracle.begin()).mapped() != transaction) return false;
        }
        for (Transaction* transaction : due) schedule(*transaction);
        step += static_cast<int>(due.size() / 16);
    }
    return true;
}

TEST_CASE("future events come in order of time, then of scheduling") {
    for (const std::size_t population : {1U, 2U, 31U, 33U, 100U, 3000U}) {
        for (const std::uint64_t cancels : {0U, 3U, 16U}) {
            INFO(population, " transactions, cancels ", cancels);
            CHECK(future_events_agree(population, false, cancels));
            CHECK(future_events_agree(population, true, cancels));
        }
    }
}

TEST_CASE("the turn index finds the earliest member that would pass") {
    for (const Word relation : {Word::e, Word::ne, Word::l, Word::le, Word::g, Word::ge}) {
        streams::Stream random;
        std::vector<Transaction> transactions(3000);
        std::vector<Transaction*> line;
        TurnIndex index(relation);
        std::int64_t tickets = 0;
        for (Transaction& member : transactions) {
            member.ticket = ++tickets;
            member.key = static_cast<double>(random() % 9);
            index.add(*line.emplace_back(&member), member.key);
            const auto shared = static_cast<double>(random() % 11) - 1;
            const auto expected = std::ranges::find_if(line, [&](const Transaction* waiter) {
                const double key = waiter->key;
                return std::array{
                    key == shared, key != shared,  (key < shared),
                    key <= shared, (key > shared), key >= shared}[static_cast<std::size_t>(relation)];
            });
            REQUIRE(index.first_passing(shared) == (expected == line.end() ? nullptr : *expected));
            if (expected == line.end() || random() % 8 == 0) continue;
            index.remove(**expected);
            line.erase(expected);
        }
    }
}

TEST_CASE("a chain keeps the order of keys, then of arrival") {
    streams::Stream random;
    std::vector<Transaction> transactions(12);
    Chain chain;
    Oracle oracle;
    for (int step = 0; step < 20'000; ++step) {
        Transaction& chosen = transactions[random() % transactions.size()];
        const auto key = static_cast<double>(random() % 4);
        if (chosen.chain != nullptr) {
            Transaction& leaving = random() % 2 == 0 ? chosen : *chain.front();
            chain.erase(leaving);
            erase_from(oracle, leaving);
            leaving.chain = nullptr;
        } else if (random() % 2 == 0) {
            chain.push(chosen, key);
            oracle.emplace(key, &chosen);
        } else {
            chain.push_ahead(chosen, key);
            oracle.emplace_hint(oracle.lower_bound(key), key, &chosen);
        }
        std::vector<Transaction*> forward;
        std::vector<Transaction*> backward;
        for (Transaction* member = chain.front(); member != nullptr; member = chain.after(*member))
            forward.push_back(member);
        for (Transaction* member = chain.back(); member != nullptr; member = chain.before(*member))
            backward.insert(backward.begin(), member);
        REQUIRE(forward == order_of(oracle));
        REQUIRE(backward == forward);
    }
}

}  // namespace
}  // namespace mseq::gpss
