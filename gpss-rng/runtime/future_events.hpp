// The future events chain: earliest first, and in order of scheduling at equal times.
//
// The few nearest events stand in a sorted array, which is all that a small model ever uses. The rest wait in
// a radix heap on the bits of their times: the clock never runs back, so an event can be filed by the first
// 6-bit digit in which its time differs from the clock's, and sorted only when its bucket comes up. Unlike a
// binary heap, this takes constant time an event, reads memory in order, and keeps ties in order with no
// sequence number.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <set>
#include <vector>

#include "gpss-rng/runtime/transaction.hpp"

namespace mseq::gpss {

class FutureEvents {
public:
    FutureEvents() { clear(); }
    FutureEvents(const FutureEvents&) = delete;
    FutureEvents& operator=(const FutureEvents&) = delete;

    /// The transaction's `key` is its due time, later than `now`.
    void push(Transaction& transaction, double now) {
        const Event event{std::bit_cast<Time>(transaction.key), &transaction};
        if (event.time > horizon_) [[unlikely]] {
            file(event);
            return;
        }
        insert_near(event);
        if (top_ >= full_) [[unlikely]]
            spill(std::bit_cast<Time>(now));
    }

    /// Brings the earliest event to hand, for the next two.
    bool has_any() { return top_->time != never || refill(); }
    [[nodiscard]] double next_time() const { return std::bit_cast<double>(top_->time); }
    Transaction& pop() { return *(top_--)->transaction; }

    /// Whether the earliest event is at hand, before `limit`, and alone at its time.
    [[nodiscard]] bool has_lone_event_before(double limit) const {
        return top_->time < std::bit_cast<Time>(limit) && top_[-1].time != top_->time;
    }

    /// Whether it is certain that no event falls due up to and at `time`.
    [[nodiscard]] bool is_clear_through(double time) const {
        return std::bit_cast<Time>(time) < top_->time && std::bit_cast<Time>(time) <= horizon_;
    }

    /// After a `pop`: whether another is due at that same time.
    [[nodiscard]] bool has_due(double time) const { return top_->time == std::bit_cast<Time>(time); }

    void cancel(const Transaction& transaction);
    void clear();

    [[nodiscard]] std::size_t size() const {
        return static_cast<std::size_t>(top_ - near_.data()) + filed_ - cancelled_.size();
    }
    /// The earliest `count`, in order.
    [[nodiscard]] std::vector<Transaction*> first(std::size_t count) const;

private:
    using Time = std::uint64_t;  // positive doubles are ordered like their bits
    struct Event {
        Time time;
        Transaction* transaction;
    };
    using Cancelled = std::multiset<std::pair<Time, const Transaction*>>;

    static constexpr Time never = ~Time{0};
    static constexpr unsigned digit_bits = 6;
    static constexpr unsigned radix = 1U << digit_bits;
    static constexpr unsigned levels = 11;
    static constexpr std::ptrdiff_t near_limit = 32;
    static constexpr std::size_t sortable = 12;

    void insert_near(Event event) {
        Event* place = top_++;
        for (; place->time <= event.time; --place) {
            // Field by field: the fields were stored so, and one wide load of them would stall.
            place[1].time = place->time;
            place[1].transaction = place->transaction;
        }
        place[1] = event;
    }

    void file(Event event);
    void spill(Time now);
    bool refill();
    void take_first_bucket();
    static void drop_cancelled(std::vector<Event>& events, Cancelled& cancelled);

    Event* top_ = nullptr;  // the earliest near event
    Event* full_ = nullptr;
    Time horizon_ = never;     // events up to this time are near, and later ones are filed
    std::vector<Event> near_;  // latest first, above a sentinel
    std::vector<std::vector<Event>> buckets_;
    std::array<std::uint64_t, levels> digits_in_use_{};
    unsigned levels_in_use_ = 0;
    std::size_t filed_ = 0;
    Cancelled cancelled_;  // filed events, to be dropped when their bucket comes up
};

}  // namespace mseq::gpss
