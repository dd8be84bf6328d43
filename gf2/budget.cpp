#include "gf2/budget.hpp"

#include <fmt/core.h>

#include <cmath>

namespace mseq {

void refuse_slow_work(const std::string& work, double seconds, const Effort& effort) {
    const std::string estimate = seconds < 10 || seconds > 1e9 ? fmt::format("{:.2g}", seconds)
                                                               : fmt::format("{:.0f}", std::ceil(seconds));
    throw TimeLimitError(
        fmt::format("{} would take about {} s, and the limit is {:g} s", work, estimate, effort.max_seconds));
}

void refuse_unfactored(const std::string& work, std::size_t n, const Natural& open) {
    throw UndecidedError(
        fmt::format("{} needs all prime factors of 2^{}-1, and a cofactor of {} bits is not factored", work,
                    n, open.bit_length()));
}

}  // namespace mseq
