// Reads the values of a sweep: a list, whose items may be ranges.
#include <fmt/core.h>

#include <cmath>
#include <mseq/gpss.hpp>

#include "gpss-rng/language/text.hpp"
#include "gpss-rng/runtime/value.hpp"

namespace mseq::gpss {
namespace {

void add_range(std::string_view item, std::size_t dots, std::vector<std::string>& values) {
    const std::string_view rest = item.substr(dots + 2);
    const std::size_t colon = rest.find(':');
    const std::optional<double> first = to_number(item.substr(0, dots));
    const std::optional<double> last = to_number(rest.substr(0, colon));
    const std::optional<double> step =
        colon == std::string_view::npos ? 1 : to_number(rest.substr(colon + 1));
    if (!first || !last || !step || *step <= 0 || *last < *first) {
        throw InputError(
            fmt::format("{} is not a range: write FIRST..LAST or FIRST..LAST:STEP, ascending", item));
    }
    const double steps = std::floor((*last - *first) / *step + decimal_slack);
    if (steps + static_cast<double>(values.size()) >= Design::max_points)
        throw LimitError(fmt::format("a sweep may have at most {} values", Design::max_points));
    for (int i = 0; i <= steps; ++i) {
        const double value = *first + i * *step;
        values.push_back(fmt::format("{:.12g}", std::abs(value) < decimal_slack * *step ? 0 : value));
    }
}

}  // namespace

Sweep Sweep::parse(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos || trim(text.substr(0, equals)).empty()) {
        throw InputError(fmt::format(
            "{} is not a setting: write NAME=VALUE, or LINE.OPERAND=VALUE as in 12.A=4,8,16", text));
    }
    Sweep sweep{std::string(trim(text.substr(0, equals))), {}};
    std::string_view rest = text.substr(equals + 1);
    do {
        int depth = 0;
        const std::string_view item = trim(take_while(rest, [&](char c) {
            depth += c == '(' ? 1 : c == ')' ? -1 : 0;
            return c != ',' || depth > 0;
        }));
        if (item.empty()) throw InputError(fmt::format("a value is missing in {}", text));
        if (const std::size_t dots = item.find(".."); dots != std::string_view::npos) {
            add_range(item, dots, sweep.values);
        } else {
            sweep.values.emplace_back(item);
        }
    } while (skip(rest, ","));
    return sweep;
}

}  // namespace mseq::gpss
