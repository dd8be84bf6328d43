#include "apps/lfsr/check_batch.hpp"

#include <chrono>

#include <mseq/search.hpp>

namespace mseq::app {
namespace {

constexpr std::size_t suggestions = 3;

/// A mask in Koopman's notation is checked as the polynomial that it spells, not as his register.
Polynomial subject(const ParsedRegister& parsed, const RegisterOptions& options) {
    return parsed.notation == Notation::koopman && !options.reading ? parsed.written : parsed.reg.polynomial;
}

Polynomial read_entry(const std::string& text, const RegisterOptions& options) {
    // Building a register costs as much as a small verdict, so it is left to what needs one.
    const bool may_be_name = text.size() > 1 && text[0] > '9' && text[1] >= 'A' && text[1] != '^';
    return options.reading || may_be_name ? subject(parse_register(text, options), options)
                                          : Polynomial::parse(text);
}

void work(Checked& job, const CheckSettings& settings) noexcept {
    try {
        job.error.clear();
        job.polynomial = read_entry(job.entry.text, settings.options);
        if (settings.brief) {
            job.kind = classify(job.polynomial, settings.effort);
            return;
        }
        job.details =
            std::make_unique<CheckDetails>(CheckDetails{check(job.polynomial, settings.effort), {}});
        job.kind = job.details->verdict.kind;
        if (settings.suggest && job.kind != PolynomialClass::primitive &&
            job.kind != PolynomialClass::undecided) {
            job.details->nearest = nearest_primitives(job.polynomial, suggestions, settings.effort);
        }
    } catch (const std::exception& error) {
        job.error = error.what();
    }
}

}  // namespace

void check_in_batches(const CheckSettings& settings, const std::function<bool(ListEntry&)>& next,
                      const std::function<void(std::span<const Checked>)>& take) {
    using Clock = std::chrono::steady_clock;
    std::vector<Checked> jobs(2);
    for (bool more = true, threaded = false; more;) {
        std::size_t count = 0;
        while (count < jobs.size() && (more = next(jobs[count].entry))) ++count;
        const auto start = Clock::now();
#pragma omp parallel for schedule(dynamic, 1 + count / 64) if (threaded)
        for (std::size_t i = 0; i < count; ++i) work(jobs[i], settings);
        const auto time = Clock::now() - start;
        take({jobs.data(), count});
        threaded = threaded || time > std::chrono::microseconds(500);
        if (time < std::chrono::milliseconds(100) && jobs.size() < 8192) jobs.resize(2 * jobs.size());
    }
}

}  // namespace mseq::app
