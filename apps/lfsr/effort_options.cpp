#include "apps/lfsr/effort_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "apps/io/input.hpp"
#include "apps/io/rows.hpp"

namespace mseq::app {
namespace {

constexpr std::size_t max_factor_file_bytes = std::size_t{1} << 20;

ExtraPrime prime_of_any(const Natural& prime, std::span<const std::size_t> degrees) {
    if (degrees.empty()) throw InputError("say which 2^n-1 this divides, as in '11: 23 89'");
    for (const std::size_t n : degrees) {
        if (!prime.is_zero() && (Natural::mersenne(n) % prime).is_zero()) return {n, prime};
    }
    return {degrees.front(), prime};
}

/// `n: p q ...`, or just the primes.
void read_line(std::string_view line, std::span<const std::size_t> degrees, std::vector<ExtraPrime>& primes) {
    line = line.substr(0, line.find('#'));
    std::size_t stated = 0;
    if (const std::size_t colon = line.find(':'); colon != std::string_view::npos) {
        stated = cli::parse_count(io::trim(line.substr(0, colon)), 1, max_degree);
        degrees = {&stated, 1};
        line.remove_prefix(colon + 1);
    }
    while (!line.empty()) {
        const std::string_view word = line.substr(0, line.find_first_of(" \t,;*\""));
        line.remove_prefix(std::min(word.size() + 1, line.size()));
        if (!word.empty()) primes.push_back(prime_of_any(Natural::parse(word), degrees));
    }
}

}  // namespace

void declare_max_seconds(cli::Command& command, double& seconds) {
    command.option("--max-seconds", "S", seconds,
                   fmt::format("Start no work estimated to take longer (default {})", seconds));
}

void EffortOptions::declare(cli::Command& command) {
    declare_max_seconds(command, max_seconds_);
    command.option("--factors", "FILE", factors_path_,
                   "More prime factors of 2^n-1, in lines such as '11: 23 89'");
}

Effort EffortOptions::read(std::span<const std::size_t> degrees) const {
    if (max_seconds_ < 0) throw InputError("--max-seconds cannot be negative");
    Effort effort;
    effort.max_seconds = max_seconds_;
    if (factors_path_.empty()) return effort;
    const std::string text = io::read_text(factors_path_, max_factor_file_bytes);
    io::RowReader reader(text);
    for (io::Row row; reader.next(row);) {
        try {
            read_line(row.text, degrees, effort.extra_primes);
        } catch (const Error& error) {
            throw InputError(fmt::format("{}:{}: {}", factors_path_, row.line, error.what()));
        }
    }
    return effort;
}

}  // namespace mseq::app
