// Transactions that wait for a condition: at TEST, GATE, or TRANSFER BOTH and ALL.
//
// While a condition is tested, the entities and the transaction's own attributes that it reads are recorded.
// A change to one of those entities puts its waiters back on the current events chain, in order of priority
// and then of waiting. Waking each one would take quadratic time, so those that the condition cannot tell
// apart are retested as a set: the first failure sends all the rest back to sleep. Sets that wait for their
// turn, as at `TEST E X$NEXT,P1`, are kept sorted instead.
#include <fmt/core.h>

#include "gpss-rng/runtime/common_actions.hpp"

namespace mseq::gpss {
namespace {

/// What a set of waiters costs in memory.
constexpr std::int64_t transactions_per_set = 4;

}  // namespace

/// Tests the block's condition, and returns the block to go on to, or null.
Block* Engine::attempt(Transaction& transaction, Block& block) {
    entities_read_.clear();
    signature_.clear();
    is_solitary_ = block.verb == Verb::execute;
    is_recording_ = true;
    Block* target = block.code->verb == Verb::transfer ? first_accepting(transaction, block)
                    : holds(block)                     ? &block + 1
                                                       : nullptr;
    is_recording_ = false;
    return target;
}

/// After an attempt that failed.
void Engine::wait(Transaction& transaction, Block& block) {
    if (is_solitary_) signature_.assign({static_cast<std::uint64_t>(transaction.number), unset_bits});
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
        subscribe(waiters);
    }
    refuse(transaction, waiters, State::waiting);
}

/// Puts a transaction that was waiting into a set of its own, and wakes that.
void Engine::retest_apart(Transaction& transaction) {
    const std::int64_t ticket = transaction.ticket;
    entities_read_.clear();
    is_solitary_ = true;
    wait(transaction, *transaction.heading);
    transaction.ticket = ticket;
    make_ready(*transaction.heading->recent);
}

/// Whether the TEST just tried compares a count or value of one entity with an attribute of the transaction.
bool Engine::can_index(const Block& block) const {
    if (block.verb != Verb::test || is_solitary_ || entities_read_.size() != 1) return false;
    const auto is_own = [](const Term* operand) {
        return operand->is(Attribute::xn1) || (operand->is(Attribute::p) && operand->child->is_bound);
    };
    const Term* shared = is_own(block.operands[A])   ? block.operands[B]
                         : is_own(block.operands[B]) ? block.operands[A]
                                                     : nullptr;
    if (shared == nullptr || shared->op != Op::attribute || shared->is(Attribute::mx) ||
        shared->child == nullptr)
        return false;
    const bool is_direct = shared->child->is_bound && shared->child->entity == entities_read_.front() &&
                           shared->child->entity->serial != 0;
    return is_direct && !info(static_cast<Attribute>(shared->index)).is_real &&
           !std::isnan(std::bit_cast<double>(signature_.front()));
}

/// Wakes only the sets whose test would pass now. The others need another change, which brings another look.
void Engine::wake_sleepers(Block& test) {
    if (test.sleepers.empty()) return;
    const double shared = read_attribute(test.awaited_attribute, *test.awaited);
    const auto wakes = [&](Sleepers::iterator sleeper) {
        const auto [left, right] =
            test.is_awaited_first ? std::pair(shared, sleeper->first) : std::pair(sleeper->first, shared);
        if (!std::isnan(shared) && !compare(test.code->relation, left, right)) return false;
        unsubscribe(*woken_.emplace_back(sleeper->second));
        return true;
    };
    Sleepers& sleepers = test.sleepers;
    while (!sleepers.empty() && (wakes(sleepers.begin()) || wakes(std::prev(sleepers.end())))) {
    }
    while (sleepers.contains(shared) && wakes(sleepers.find(shared))) {
    }
}

void Engine::subscribe(Waiters& waiters) {
    waiters.state = State::waiting;
    Block& block = *waiters.heading;
    if (can_index(block)) {
        Entity& subject = *entities_read_.front();
        withdraw_shortcuts(subject);
        if (block.awaited != &subject) {
            if (block.awaited != nullptr) std::erase(block.awaited->indexed_tests, &block);
            subject.indexed_tests.push_back(&block);
            block.awaited = &subject;
            block.is_awaited_first =
                block.operands[A]->child != nullptr && block.operands[A]->child->entity == &subject;
            block.awaited_attribute =
                static_cast<Attribute>(block.operands[block.is_awaited_first ? A : B]->index);
        }
        waiters.sleeper = block.sleepers.emplace(std::bit_cast<double>(signature_.front()), &waiters);
        return;
    }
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
    if (waiters.sleeper) waiters.heading->sleepers.erase(*waiters.sleeper);
    waiters.sleeper.reset();
}

/// For a set that has become empty.
void Engine::retire(Waiters& waiters) {
    unsubscribe(waiters);
    if (waiters.heading->recent != &waiters) waiters_.erase(waiters_.find(*waiters.signature));
}

void Engine::wake(Entity& subject) {
    woken_.clear();
    while (!subject.watchers.empty()) unsubscribe(*woken_.emplace_back(subject.watchers.back().waiters));
    for (Block* test : subject.indexed_tests) wake_sleepers(*test);
    ready_woken();
}

void Engine::ready_woken() {
    if (woken_.size() > 1)
        std::ranges::sort(woken_, {}, [](const Waiters* waiters) { return waiters->front()->ticket; });
    for (Waiters* waiters : woken_) make_ready(*waiters);
}

/// The set's proxy has come to the head of the current events chain. Returns a member that may move, if any.
Transaction* Engine::retest(Waiters& waiters) {
    Transaction& first = *waiters.front();
    Block& block = *waiters.heading;
    active_ = mover_ = &first;
    here_ = &block;
    spend(1);
    Block* target = attempt(first, block);
    if (target == nullptr) {
        subscribe(waiters);
        return nullptr;
    }
    waiters.pop();
    if (block.code->verb != Verb::transfer) admit(first);  // a TRANSFER has counted it already
    first.heading = target;
    if (waiters.empty()) {
        retire(waiters);
    } else {
        current_.push_ahead(waiters, waiters.rank(), [&](const Transaction& other) {
            return other.flags.is_proxy &&
                   static_cast<const Waiters&>(other).front()->ticket < waiters.front()->ticket;
        });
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
