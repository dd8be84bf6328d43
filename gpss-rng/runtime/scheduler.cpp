// GPSS World's scheduler, and the blocks that nearly every transaction passes. A transaction moves until it
// rests or one of higher priority is ready; then the head of the current events chain moves; only when that
// chain is empty does the clock advance. The common blocks are inlined into one loop, and a block's present
// count is updated only where a transaction rests.
#include "gpss-rng/runtime/engine.hpp"

namespace mseq::gpss {
namespace {

[[noreturn, gnu::cold, gnu::noinline]] void stop(const char* message, const char* suggestion = "") {
    throw Fault(message, suggestion);
}

}  // namespace

Transaction& Engine::create(std::int32_t priority, double mark) {
    Transaction& transaction = pool_.take();
    transaction.block = 0;
    transaction.priority = priority;
    transaction.queue = 0;
    transaction.was_refused = transaction.is_traced = false;
    transaction.number = transaction.assembly = ++last_number_;
    transaction.mark = mark;
    std::fill_n(transaction.parameters, pool_.width(), unset());
    if (keeps_index_) [[unlikely]]
        index_.emplace(transaction.number, &transaction);
    return transaction;
}

void Engine::destroy(Transaction& transaction) {
    if (transaction.claims != 0 || transaction.rare || keeps_index_) [[unlikely]]
        forget(transaction);
    pool_.give_back(transaction);
}

double Engine::delay(Block& block) {
    Term* mean = block.operands[A];
    const double time = mean == nullptr ? 0
                        : mean->op == Op::exponential
                            ? mean->value + mean->scale * mean->stream->exponential()
                            : value(mean);
    return block.operands[B] != nullptr || is_integer_ ? spread(block, time) : time;
}

bool Engine::has_arrivals_left(Block& generate) {
    return generate.operands[D] == nullptr ||
           generate.generated < whole(generate.operands[D], "the limit", 0);
}

void Engine::schedule_arrival(Block& generate, double delay) {
    const double due = now_ + delay;
    const bool is_later = due > now_ && due <= std::numeric_limits<double>::max();
    if (!is_later) [[unlikely]]
        check_delay(delay);
    Transaction& arrival =
        create(generate.operands[E] == nullptr ? 0 : priority_from(generate.operands[E]), due);
    arrival.heading = &generate;
    ++generate.generated;
    generate.next_arrival = due;
    if (is_later) {
        arrival.state = State::future;
        arrival.key = due;
        future_.push(arrival, now_);
    } else {
        make_ready(arrival);
    }
}

void Engine::join_queue(Transaction& transaction, Block& block) {
    auto& queue = entity<Queue>(block.operands[A]);
    queue.level.raise(now_, units(block.operands[B]));
    if (transaction.queue == 0) {
        transaction.queue = queue.serial;
        transaction.queued_at = now_;
    } else {
        note_queue(transaction, queue);
    }
    notify(queue);
}

void Engine::leave_queue(Transaction& transaction, Block& block) {
    auto& queue = entity<Queue>(block.operands[A]);
    const std::int64_t leaving = units(block.operands[B]);
    if (leaving > queue.level.content) [[unlikely]]
        refuse_departure(queue, leaving);
    queue.level.change(now_, -leaving);
    std::optional<double> since = transaction.queued_at;
    if (transaction.queue == queue.serial) {
        transaction.queue = 0;
    } else {
        since = take_queue_note(transaction, queue);
    }
    if (since) {
        queue.zero_entries += *since == now_ ? leaving : 0;
        for (Table* table : queue.tables) {
            table->record(now_ - *since, 1);
            notify(*table);
        }
    }
    notify(queue);
}

void Engine::release(Transaction& transaction, Block& block) {
    auto& facility = entity<Facility>(block.operands[A]);
    if (facility.owner != &transaction) [[unlikely]] {
        withdraw_claim(facility, transaction);
    } else if (!facility.pending.empty() || !facility.interrupted.empty() || !facility.is_available) {
        hand_over(facility);
    } else if (facility.delayed.empty()) {
        vacate(facility);
    } else {
        give(facility, facility.delayed.pop());
    }
    --transaction.claims;
    notify(facility);
}

template <bool Observed>
void Engine::enter(Transaction& transaction, Block& block) {
    if constexpr (Observed) observe_entry(transaction, block);
    ++block.entries;
    transaction.block = static_cast<std::uint32_t>(block.number);
}

template <bool Observed>
void Engine::move(Transaction& transaction) {
    active_ = mover_ = &transaction;
    transaction.state = State::moving;
    --blocks_[transaction.block].current;
    for (Block* next = transaction.heading;;) {
        Block& block = *next++;
        here_ = &block;
        if (--fuel_ < 0) [[unlikely]]
            checkpoint();
        Verb verb = block.verb;
        bool is_refused = false;
    dispatch:
        switch (verb) {
        case Verb::generate:
            if (transaction.block != 0)
                stop("a transaction cannot enter a GENERATE block",
                     "the block before it should be a TERMINATE or a TRANSFER");
            enter<Observed>(transaction, block);
            if (has_arrivals_left(block)) schedule_arrival(block, delay(block));
            break;
        case Verb::advance: {
            enter<Observed>(transaction, block);
            const double time = delay(block);
            transaction.key = now_ + time;
            if (transaction.key > now_ && transaction.key <= std::numeric_limits<double>::max() &&
                !transaction.is_preempted) {
                transaction.state = State::future;
                future_.push(transaction, now_);
                goto rest;
            }
            check_delay(time);
            if (transaction.key == now_) break;
            schedule(transaction, time);
            goto rest;
        }
        case Verb::queue:
            enter<Observed>(transaction, block);
            join_queue(transaction, block);
            break;
        case Verb::depart:
            enter<Observed>(transaction, block);
            leave_queue(transaction, block);
            break;
        case Verb::seize: {
            auto& facility = entity<Facility>(block.operands[A]);
            if (facility.owner != nullptr || !facility.is_available) {
                if (transaction.claims != 0) check_no_claim(facility, transaction);
                refuse(transaction, facility.delayed);
                goto refused;
            }
            enter<Observed>(transaction, block);
            occupy(facility, transaction, false);
            notify(facility);
            break;
        }
        case Verb::release:
            enter<Observed>(transaction, block);
            release(transaction, block);
            break;
        case Verb::terminate:
            enter<Observed>(transaction, block);
            if (block.operands[A] != nullptr) count_ -= whole(block.operands[A], "the count", 0);
            destroy(transaction);
            return;
        case Verb::enter:
            if (!enter_storage(transaction, block)) goto refused;
            enter<Observed>(transaction, block);
            break;
        case Verb::leave:
            enter<Observed>(transaction, block);
            leave_storage(block);
            break;
        case Verb::preempt:
            if (!preempt(transaction, block)) goto refused;
            enter<Observed>(transaction, block);
            break;
        case Verb::test:
        case Verb::gate:
            if (const OperandLetter otherwise = verb == Verb::test ? C : B;
                block.operands[otherwise] != nullptr) {
                if (!holds(block)) next = destination(block, otherwise);
            } else if (attempt(transaction, block) == nullptr) {
                wait(transaction, block);
                goto refused;
            }
            enter<Observed>(transaction, block);
            break;
        case Verb::transfer:
            enter<Observed>(transaction, block);
            next = transfer(transaction, block);
            if (next != nullptr) break;
            wait(transaction, block);
            goto refused;
        case Verb::execute:
            verb = borrow(block);
            goto dispatch;
        case Verb::none:
            stop("the transaction has run past the last block",
                 "end the model with a TERMINATE or a TRANSFER");
        default:
            enter<Observed>(transaction, block);
            transaction.heading = next;
            perform(transaction, block, verb);
            if (transaction.state == State::free) return;
            next = transaction.heading;
            if (transaction.state != State::moving) goto rest;
        }
        if (current_.front_key() >= transaction.rank()) [[likely]] {
            if constexpr (Observed) observe_step(transaction, block, verb, false);
            continue;
        }
        transaction.state = State::chained;
        current_.push_ahead(transaction, transaction.rank());
        goto rest;
    refused:
        next = &block;
        is_refused = true;
    rest:
        transaction.heading = next;
        ++blocks_[transaction.block].current;
        if constexpr (Observed) observe_step(transaction, block, verb, is_refused);
        return;
    }
}

/// Returns the transaction that is due if there is just one; several go to the current events chain.
template <bool Observed>
Transaction* Engine::advance_clock() {
    Transaction* first = future_.pop();
    if (first == nullptr) [[unlikely]]
        stall();
    if (first->key >= warmup_) [[unlikely]] {
        now_ = std::exchange(warmup_, std::numeric_limits<double>::infinity());
        reset();
    }
    now_ = first->key;
    if (!Observed && !future_.has_due(now_)) return first;
    make_ready(*first);
    while (future_.has_due(now_)) make_ready(*future_.pop());
    if constexpr (Observed) observe_clock();
    return nullptr;
}

template <bool Observed>
[[gnu::flatten]] void Engine::simulate() {
    while (count_ > 0) {
        Transaction* mover = nullptr;
        if (current_.empty()) {
            mover = advance_clock<Observed>();
        } else {
            mover = &current_.pop();
            if (mover->is_proxy) [[unlikely]]
                mover = retest(static_cast<Waiters&>(*mover));
        }
        if (mover != nullptr) move<Observed>(*mover);
        if (!polled_.empty()) [[unlikely]]
            poll_blocks();
    }
}

void Engine::simulate() {
    for (Block& block : blocks_) {
        if (is_primed_ || block.verb != Verb::generate) continue;
        here_ = &block;
        if (!has_arrivals_left(block)) continue;
        const double first = block.operands[C] != nullptr ? number(block.operands[C]) : delay(block);
        schedule_arrival(block, is_integer_ ? std::trunc(first) : first);
    }
    is_primed_ = true;
    if (is_observed_) {
        observe_clock();
        simulate<true>();
    } else {
        simulate<false>();
    }
}

}  // namespace mseq::gpss
