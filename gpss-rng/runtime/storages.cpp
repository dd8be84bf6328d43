// Storages serve their waiters at once, in order of priority and arrival, skipping requests that do not fit.
#include <fmt/core.h>

#include "gpss-rng/runtime/common_actions.hpp"

namespace mseq::gpss {
namespace {

/// Up to so many sizes of request keep their chains when these empty, so that waiting allocates nothing.
constexpr std::size_t kept_sizes = 8;

bool comes_first(const Transaction& a, const Transaction& b) {
    return std::pair(a.key, a.ticket) < std::pair(b.key, b.ticket);
}

}  // namespace

/// Returns false if the transaction must wait.
bool Engine::enter_storage(Transaction& transaction, Storage& storage, std::int64_t wanted) {
    if (wanted <= storage.room() && storage.is_available) {
        storage.level.raise(now_, wanted);
        notify(storage);
        return true;
    }
    if (wanted > storage.capacity)
        throw Fault(fmt::format("{} units are wanted of {}, which has only {}", wanted, describe(storage),
                                storage.capacity));
    refuse(transaction, storage.delayed[wanted]);
    return false;
}

void Engine::leave_storage(Block& block) {
    auto& storage = entity<Storage>(block.operands[A]);
    const std::int64_t returned = units(block.operands[B]);
    if (returned > storage.level.content) {
        throw Fault(fmt::format("{} has {} units in use, so {} cannot be given back", describe(storage),
                                storage.level.content, returned),
                    "each LEAVE needs an ENTER before it");
    }
    storage.level.lower(now_, returned);
    serve(storage);
}

void Engine::serve(Storage& storage) {
    auto& delayed = storage.delayed;
    while (storage.is_available) {
        auto best = delayed.end();
        for (auto size = delayed.begin(); size != delayed.end() && size->first <= storage.room(); ++size) {
            if (!size->second.empty() &&
                (best == delayed.end() || comes_first(*size->second.front(), *best->second.front())))
                best = size;
        }
        if (best == delayed.end()) break;
        Transaction& waiter = best->second.pop();
        storage.level.raise(now_, best->first);
        resume(waiter);
        if (best->second.empty() && delayed.size() > kept_sizes) delayed.erase(best);
    }
    notify(storage);
}

}  // namespace mseq::gpss
