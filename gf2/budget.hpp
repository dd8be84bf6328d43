#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include <mseq/verdict.hpp>

namespace mseq {

/// Keeps the estimates of the work begun within `Effort::max_seconds`. It reads no clock, so that a
/// busy machine gives the same answers as an idle one.
class Budget {
public:
    explicit Budget(const Effort& effort) : limit_(effort.max_seconds) {}

    bool covers(double seconds) const { return spent_ + seconds <= limit_; }

    /// Whether work of this length may start; if so, it is counted as spent.
    bool allows(double seconds) {
        if (!covers(seconds)) {
            needed_ = std::max(needed_.value_or(0), spent_ + seconds);
            return false;
        }
        spent_ += seconds;
        return true;
    }

    /// The limit that the longest refused work would have needed.
    std::optional<double> needed() const { return needed_; }

private:
    double limit_;
    double spent_ = 0;
    std::optional<double> needed_;
};

/// "WORK would take about ... s, and the limit is ... s".
[[noreturn]] void refuse_slow_work(const std::string& work, double seconds, const Effort& effort);
/// "WORK needs the prime factors of 2^n-1, and ...".
[[noreturn]] void refuse_unfactored(const std::string& work, std::size_t n, const Natural& open);

}  // namespace mseq
