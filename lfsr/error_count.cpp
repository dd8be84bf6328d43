// The bit-error tester.
//
// It looks for a stretch that obeys the recurrence, seeds a generator from it, and compares. A score rises by
// 3 at each wrong bit and falls by 1 at each right one, never below 0, so it stays low while fewer than about
// one bit in five is wrong. If it passes a limit, lock was lost where it last left 0, and the search starts
// again.
#include <algorithm>
#include <bit>
#include <mseq/identify.hpp>
#include <mseq/statistics.hpp>

#include "lfsr/series.hpp"

namespace mseq {
namespace {

constexpr std::uint64_t error_score = 3;
constexpr std::uint64_t score_limit = 96;
constexpr std::size_t first_chunk = 1024;
constexpr std::size_t largest_chunk = 1 << 19;
/// How far back a new lock is followed, and so the longest burst that is told from a slip.
constexpr std::size_t look_back = 1 << 20;
/// Up to this period, a stream on another cycle of the same polynomial is told from the expected one.
constexpr std::size_t most_searched_period = 1 << 16;

// The part of a stream that may still be needed.
class Window {
public:
    explicit Window(BitSource& source) : source_(source) {}

    /// Fewer than `count` only at the end of the stream.
    Bits get(std::uint64_t first, std::size_t count) {
        while (!ended_ && end() < first + count) {
            const std::size_t wanted = words_for(std::max(count, first_chunk)) * word_bits;
            const Bits more = read_bits(source_, wanted);
            ended_ = more.size() < wanted;
            held_.append(more);
        }
        return held_.slice(first - start_, count);
    }

    void forget_before(std::uint64_t position) {
        const std::size_t spare = (position - start_) / word_bits * word_bits;
        if (spare < std::max(held_.size() / 2, first_chunk)) return;
        held_ = held_.slice(spare);
        start_ += spare;
    }

    std::uint64_t end() const { return start_ + held_.size(); }

private:
    BitSource& source_;
    Bits held_;
    std::uint64_t start_ = 0;
    bool ended_ = false;
};

// Calls `visit` with the position of each one, while it returns true.
template <class Visit>
bool for_each_one(const Bits& bits, const Visit& visit) {
    const auto words = bits.words();
    for (std::size_t i = 0; i < words.size(); ++i) {
        for (Word rest = words[i]; rest != 0; rest &= rest - 1) {
            if (!visit(i * word_bits + static_cast<std::size_t>(std::countr_zero(rest)))) return false;
        }
    }
    return true;
}

// Tells when errors have come too thickly, and since where.
class LockScore {
public:
    /// Returns false once lock is lost.
    bool add_error(std::uint64_t position) {
        const std::uint64_t right = position - next_;
        if (score_ <= right) {
            score_ = 0;
            suspect_from_ = position;
            suspects_ = 0;
        } else {
            score_ -= right;
        }
        next_ = position + 1;
        score_ += error_score;
        ++suspects_;
        // A rate just under one in four would otherwise hold on to the stream for ever.
        return score_ <= score_limit && position - suspect_from_ < look_back;
    }

    bool is_raised_at(std::uint64_t position) const { return score_ > position - next_; }
    std::uint64_t suspect_from() const { return suspect_from_; }
    std::uint64_t suspects() const { return suspects_; }

private:
    std::uint64_t score_ = 0;
    std::uint64_t next_ = 0;
    std::uint64_t suspect_from_ = 0;
    std::uint64_t suspects_ = 0;
};

// A sequence whose first bit stands at a position of the stream.
struct Lock {
    LinearSequence sequence;
    std::uint64_t position = 0;

    LinearSequence from(std::uint64_t other) const {
        return jump(sequence, other < position ? Steps{position - other, true} : Steps{other - position});
    }
};

class Tester {
public:
    Tester(BitSource& stream, const LinearSequence& expected)
        : window_(stream), expected_(simplest(expected)), degree_(expected_.first.size()) {
        if (degree_ == 0 || expected_.polynomial == Polynomial(0b11)) {
            throw InputError("a constant sequence cannot be told from a dead link");
        }
        if (degree_ >= word_bits || classify(expected_.polynomial) == PolynomialClass::primitive) return;
        if (const std::size_t length = period(expected_).to_uint64().value_or(0);
            length <= most_searched_period) {
            cycle_ = generate(LinearSequence{expected_.polynomial, expected_.first}, length);
        }
    }

    ErrorCount run() {
        std::optional<Lock> previous;
        std::optional<std::uint64_t> unlocked_from = 0;
        result_.unbroken = true;
        while (unlocked_from) {
            const std::uint64_t from = *unlocked_from;
            const std::optional<Lock> lock = search(std::max(from, previous ? previous->position + 1 : 0));
            if (!lock) {
                if (previous) note_loss({from});
                result_.unbroken = false;
                break;
            }
            const bool is_burst = previous && lock->position <= from + look_back &&
                                  previous->from(lock->position) == lock->sequence;
            const std::uint64_t regained = follow_back(*lock, from, is_burst);
            if (previous || regained != 0) note_loss({from, regained, is_burst});
            if (!previous) result_.found = lock->from(0);
            previous = lock;
            unlocked_from = follow(*lock);
        }
        result_.length = window_.end();
        return result_;
    }

private:
    // The bits that must obey the recurrence in a row. Wrong bits in the seed would have to cancel in all.
    std::size_t clean_span(std::size_t available) const {
        const std::size_t wanted =
            std::max<std::size_t>(32, degree_ + std::min<std::size_t>(degree_ / 2, 64));
        return window_.end() > available ? wanted : std::clamp<std::size_t>(available - degree_, 8, wanted);
    }

    std::optional<Lock> search(std::uint64_t from) {
        const Polynomial feedback = feedback_of(expected_.polynomial);
        const std::size_t overlap = 3 * degree_ + 32;
        const std::uint64_t start = from;
        for (std::size_t chunk = first_chunk;; from += chunk, chunk = std::min(2 * chunk, largest_chunk)) {
            if (from > start + look_back) window_.forget_before(from - look_back - 1);
            const Bits bits = window_.get(from, chunk + overlap);
            if (bits.size() <= degree_) return {};
            // Zero where the recurrence holds, or one if the stream is inverted.
            const Bits syndrome =
                Bits::from_polynomial(bits.to_polynomial() * feedback >> degree_, bits.size() - degree_);
            if (auto lock = lock_within(bits, syndrome)) {
                lock->position += from;
                return lock;
            }
            if (bits.size() < chunk + overlap) return {};
        }
    }

    std::optional<Lock> lock_within(const Bits& bits, const Bits& syndrome) const {
        const std::size_t span = clean_span(bits.size());
        const Word span_mask = span < word_bits ? (Word{1} << span) - 1 : ~Word{0};
        for (std::size_t t = 0; t + span <= syndrome.size();) {
            const Word level = syndrome[t] ? ~Word{0} : 0;
            // No clean stretch can hold a change of level, so go on from the last change in sight.
            const Word ahead = syndrome.word_at(t) ^ level;
            if (const Word changes = (ahead ^ ahead << 1) & span_mask; changes != 0) {
                t += std::bit_width(changes) - 1;
                continue;
            }
            std::size_t end = t;
            while (end < syndrome.size() && syndrome.word_at(end) == level) end += word_bits;
            end += static_cast<std::size_t>(std::countr_zero(syndrome.word_at(end) ^ level) % 64);
            if (std::min(end, syndrome.size()) - t >= span) {
                if (auto sequence = seed(bits.slice(t, degree_), level != 0)) return Lock{*sequence, t};
            }
            t = end;
        }
        return {};
    }

    std::optional<LinearSequence> seed(const Bits& bits, bool inverted) const {
        const Polynomial& f = expected_.polynomial;
        // With a factor x+1 the inverted sequence obeys the recurrence too.
        const bool absorbs_inversion = f.weight() % 2 == 0;
        const LinearSequence plain{f, inverted ? ~bits : bits};
        if ((inverted && absorbs_inversion) || minimal(plain).polynomial != f) return {};
        if (!cycle_.empty()) {
            const Bits found = generate(plain, cycle_.size());
            if (!find_delay(cycle_, found) && !(absorbs_inversion && find_delay(cycle_, ~found))) return {};
        }
        return LinearSequence{f, plain.first, inverted};
    }

    // Compares the bits before a new lock, and returns the position from which it holds.
    std::uint64_t follow_back(const Lock& lock, std::uint64_t from, bool is_burst) {
        const std::uint64_t first = lock.position - std::min<std::uint64_t>(lock.position - from, look_back);
        const std::size_t count = lock.position - first;
        const Bits wrong = window_.get(first, count) ^ generate(lock.from(first), count);
        LockScore score;
        const bool holds =
            for_each_one(reversed(wrong), [&](std::size_t back) { return score.add_error(back); });
        const std::size_t unlocked = holds ? 0 : count - score.suspect_from();
        const std::size_t skipped = is_burst ? 0 : unlocked;
        result_.compared += count - skipped;
        for_each_one(wrong.slice(skipped), [&](std::size_t t) {
            note_error(first + skipped + t);
            return true;
        });
        if (!is_burst || !holds) return first + unlocked;
        return first + wrong.to_polynomial().degree() + 1;
    }

    // Compares the bits from a lock on, and returns where it was lost, if it was.
    std::optional<std::uint64_t> follow(const Lock& lock) {
        Generator generator(lock.sequence);
        LockScore score;
        std::vector<Word> expected;
        std::uint64_t position = lock.position;
        for (std::size_t chunk = first_chunk;; chunk = std::min(2 * chunk, largest_chunk)) {
            Bits wrong = window_.get(position, chunk);
            expected.resize(chunk / word_bits);
            generator.read(expected);
            wrong.add(expected);
            const bool holds = wrong.count_ones() == 0 || for_each_one(wrong, [&](std::size_t t) {
                                   note_error(position + t);
                                   return score.add_error(position + t);
                               });
            if (!holds) {
                result_.errors -= score.suspects();
                result_.positions.resize(std::min<std::uint64_t>(result_.positions.size(), result_.errors));
                result_.compared += score.suspect_from() - lock.position;
                return score.suspect_from();
            }
            position += wrong.size();
            if (wrong.size() < chunk) break;
            const bool in_doubt = score.is_raised_at(position);
            window_.forget_before(in_doubt ? score.suspect_from() : position);
        }
        result_.compared += position - lock.position;
        return {};
    }

    void note_error(std::uint64_t position) {
        if (result_.errors++ < max_listed_errors) result_.positions.push_back(position);
    }

    void note_loss(const LockLoss& loss) {
        if (result_.loss_count++ < max_listed_errors) result_.losses.push_back(loss);
        result_.unbroken = result_.unbroken && loss.is_burst;
    }

    Window window_;
    LinearSequence expected_;
    std::size_t degree_;
    /// One period, if the polynomial has other cycles as long.
    Bits cycle_;
    ErrorCount result_;
};

}  // namespace

ErrorCount count_errors(BitSource& stream, const LinearSequence& expected) {
    return Tester(stream, expected).run();
}

}  // namespace mseq
