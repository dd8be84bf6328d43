// Transactions that wait for a condition: at TEST, GATE, or TRANSFER BOTH and ALL.
//
// While a condition is tested, the entities and the transaction's own attributes that it reads are recorded.
// A change to one of those entities puts its waiters back on the current events chain, in order of priority
// and then of waiting. Waking each one would take quadratic time, so those that the condition cannot tell
// apart are retested as a set: the first failure sends all the rest back to sleep. Those that differ in one
// key, as at `TEST GE X$STOCK,P1`, share a set with an index.
#include <fmt/core.h>

#include "gpss-rng/runtime/common_actions.hpp"

namespace mseq::gpss {
namespace {

/// What a set of waiters costs in memory.
constexpr std::int64_t transactions_per_set = 4;

/// The relation with its two sides swapped.
Word mirrored(Word relation) {
    constexpr std::array mirrors{Word::e, Word::ne, Word::g, Word::ge, Word::l, Word::le};
    return mirrors[static_cast<std::size_t>(relation)];
}

}  // namespace

void Engine::start_recording() {
    entities_read_.clear();
    signature_.clear();
    is_solitary_ = false;
    is_recording_ = true;
}

/// Tests the block's condition, and returns the block to go on to, or null.
Block* Engine::attempt(Transaction& transaction, Block& block) {
    start_recording();
    is_solitary_ = block.verb == Verb::execute;
    Block* target = block.code->verb == Verb::transfer ? first_accepting(transaction, block)
                    : holds(block)                     ? &block + 1
                                                       : nullptr;
    is_recording_ = false;
    return target;
}

/// The operand of the TEST just tried that is a number of the transaction's own, if nothing else of it was
/// read.
std::optional<OperandLetter> Engine::key_operand(const Block& block) const {
    if (block.verb != Verb::test || is_solitary_ || signature_.size() != 2 ||
        std::isnan(std::bit_cast<double>(signature_.back())))
        return std::nullopt;
    for (const OperandLetter letter : {A, B}) {
        const Term& operand = *block.operands[letter];
        if (operand.is(Attribute::xn1) || (operand.is(Attribute::p) && operand.child->is_bound))
            return letter;
    }
    return std::nullopt;
}

/// After an attempt that failed.
void Engine::wait(Transaction& transaction, Block& block) {
    const std::optional<OperandLetter> keyed = key_operand(block);
    const double key = keyed ? std::bit_cast<double>(signature_.back()) : 0;
    if (keyed) signature_.assign({*keyed});
    if (is_solitary_) signature_.assign({unset_bits, static_cast<std::uint64_t>(transaction.number)});
    signature_.push_back(static_cast<std::uint64_t>(block.number) << 32 |
                         static_cast<std::uint32_t>(transaction.priority));
    if (block.recent == nullptr || *block.recent->signature != signature_) {
        if (std::ssize(waiters_) >
            std::max(options_.limits.transactions / transactions_per_set, transactions_per_set)) {
            throw Fault(
                fmt::format(
                    "the model would fill memory: {} transactions wait, each for a condition of its own",
                    waiters_.size()),
                {}, Failure::Cause::transactions);
        }
        const auto entry = waiters_.try_emplace(signature_).first;
        entry->second.signature = &entry->first;
        Waiters* earlier = std::exchange(block.recent, &entry->second);
        if (earlier != nullptr && earlier->empty()) retire(*earlier);
    }
    Waiters& waiters = *block.recent;
    if (waiters.empty()) {
        waiters.flags.is_proxy = true;
        waiters.heading = &block;
        waiters.priority = transaction.priority;
        waiters.is_solitary = is_solitary_;
        if (keyed && !waiters.turns)
            waiters.turns = std::make_unique<TurnIndex>(*keyed == A ? block.code->relation
                                                                    : mirrored(block.code->relation));
        subscribe(waiters);
    }
    refuse(transaction, waiters, State::waiting);
    if (keyed) waiters.turns->add(transaction, key);
}

/// Takes a member out of its set, which the caller must retire if that empties it.
void Engine::withdraw(Transaction& member) {
    auto& waiters = static_cast<Waiters&>(*member.chain);
    if (waiters.turns) waiters.turns->remove(member);
    waiters.erase(member);
}

/// Puts a waiting transaction into a set of its own, and wakes that.
void Engine::retest_apart(Transaction& transaction) {
    detach(transaction);
    const std::int64_t ticket = transaction.ticket;
    entities_read_.clear();
    is_solitary_ = true;
    wait(transaction, *transaction.heading);
    transaction.ticket = transaction.heading->recent->ticket = ticket;
    make_ready(*transaction.heading->recent);
}

void Engine::subscribe(Waiters& waiters) {
    waiters.state = State::waiting;
    for (Entity* subject : entities_read_) {
        if (!subject->watchers.empty() && subject->watchers.back().waiters == &waiters) continue;
        subject->watchers.push_back({&waiters, waiters.subscriptions.size()});
        waiters.subscriptions.push_back({subject, subject->watchers.size() - 1});
        withdraw_shortcuts(*subject);
        if (subject->serial != 0) continue;
        // Blocks change at every move, so they are looked at after it, and only while someone waits.
        auto& read = static_cast<Block&>(*subject);
        if (!std::exchange(read.is_polled, true)) polled_.push_back({&read, read.entries, read.current});
    }
}

void Engine::unsubscribe(Waiters& waiters) {
    for (const Waiters::Subscription& subscription : waiters.subscriptions) {
        std::vector<Entity::Watcher>& watchers = subscription.entity->watchers;
        const Entity::Watcher moved = watchers[subscription.watcher] = watchers.back();
        moved.waiters->subscriptions[moved.subscription].watcher = subscription.watcher;
        watchers.pop_back();
    }
    waiters.subscriptions.clear();
}

/// For a set that has become empty.
void Engine::retire(Waiters& waiters) {
    unsubscribe(waiters);
    if (waiters.heading->recent != &waiters) waiters_.erase(waiters_.find(*waiters.signature));
}

void Engine::wake(Entity& subject) {
    woken_.clear();
    while (!subject.watchers.empty()) unsubscribe(*woken_.emplace_back(subject.watchers.back().waiters));

    ready_woken();
}

void Engine::ready_woken() {
    for (Waiters* waiters : woken_) waiters->ticket = waiters->front()->ticket;
    if (woken_.size() > 1) std::ranges::sort(woken_, {}, &Transaction::ticket);
    for (Waiters* waiters : woken_) make_ready(*waiters);
}

/// Tests a set again, and returns the member that passes, or null. If the condition has come to read
/// something else of the members, and so may tell them apart, it returns the set itself.
Transaction* Engine::first_to_pass(Waiters& waiters, Block*& target) {
    Block& block = *waiters.heading;
    const std::span<const std::uint64_t> traits(waiters.signature->data(), waiters.signature->size() - 1);
    if (waiters.turns) {
        start_recording();
        const double shared = value(block.operands[traits.front() == A ? B : A]);
        is_recording_ = false;
        target = &block + 1;
        if (!is_solitary_ && signature_.empty() && !std::isnan(shared))
            return waiters.turns->first_passing(shared);
    } else {
        target = attempt(*waiters.front(), block);
        if (target != nullptr) return waiters.front();
        if (waiters.is_solitary || (!is_solitary_ && std::ranges::equal(signature_, traits))) return nullptr;
    }
    return &waiters;
}

/// Puts a proxy back at the head of the current events chain, behind those of sets that have waited longer.
void Engine::requeue(Waiters& waiters, std::int64_t ticket) {
    waiters.ticket = ticket;
    current_.push_ahead(waiters, waiters.rank(), [&](const Transaction& other) {
        return other.flags.is_proxy && other.ticket < ticket;
    });
}

/// The set's proxy has come to the head of the current events chain. Returns a member that may move, if any.
Transaction* Engine::retest(Waiters& waiters) {
    Block& block = *waiters.heading;
    active_ = mover_ = waiters.front();
    here_ = &block;
    spend(1);
    Block* target = nullptr;
    Transaction* passing = first_to_pass(waiters, target);
    if (passing == nullptr) {
        subscribe(waiters);
        return nullptr;
    }
    if (passing == &waiters) {
        waiters.state = State::waiting;
        for (std::int64_t left = waiters.size(); left > 0; --left) retest_apart(*waiters.front());
        return nullptr;
    }
    if (passing->ticket > waiters.ticket) {  // its turn comes later than that of the set's first member
        requeue(waiters, passing->ticket);
        return nullptr;
    }
    Transaction& first = *passing;
    withdraw(first);
    if (block.code->verb != Verb::transfer) admit(first);  // a TRANSFER has counted it already
    first.heading = target;
    if (waiters.empty()) {
        retire(waiters);
    } else {
        requeue(waiters, waiters.front()->ticket);
    }
    return &first;
}

void Engine::poll_blocks() {
    std::erase_if(polled_, [this](const PolledBlock& seen) {
        Block& block = *seen.block;
        if (block.entries != seen.entries || block.current != seen.current) notify(block);
        block.is_polled = !block.watchers.empty();
        return !block.is_polled;
    });
}

}  // namespace mseq::gpss
