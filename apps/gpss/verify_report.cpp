#include "apps/gpss/verify_report.hpp"

#include <fmt/core.h>

#include <cmath>

namespace mseq::app {
namespace {

using present::Column;
using present::Document;
using present::formula;
using present::Json;
using present::Text;

/// Longer numbers and polynomials are left to JSON, or written another way.
constexpr std::size_t max_shown_bits = 256;
constexpr std::size_t max_shown_terms = 16;

bool is_filtered(const Verification& result) {
    return result.source.kind() == streams::Source::Kind::filtered;
}

std::string number_text(const Natural& number) {
    if (number.bit_length() <= max_shown_bits) return number.to_string();
    return fmt::format("(a number of {} bits)", number.bit_length());
}

Text polynomial_text(const Polynomial& f) {
    if (f.weight() <= max_shown_terms) return formula(to_string(f));
    return present::code(to_string(f, Notation::hex)) +
           fmt::format(" (degree {}, {} terms)", f.degree(), f.weight());
}

Text primes_text(const Verdict& verdict) {
    std::vector<Text> factors;
    for (const PrimePower& factor : verdict.primes) {
        factors.emplace_back(number_text(factor.prime) +
                             (factor.exponent > 1 ? fmt::format("^{}", factor.exponent) : ""));
    }
    return factors.empty() ? Text("none") : present::join(factors, " * ");
}

void add_proof(const streams::Proof& proof, Document& document) {
    const Verdict& verdict = proof.verdict;
    const std::size_t degree = verdict.polynomial.degree();
    document.heading("Proof");
    document.field("Polynomial", polynomial_text(verdict.polynomial));
    document.field("Recovered", fmt::format("by Berlekamp-Massey, from {} bits of the running register",
                                            proof.observed_bits));
    if (!proof.holds) {
        document.field("Verdict",
                       fmt::format("FAILED: it is {}, and should be the generator's own primitive polynomial",
                                   to_string(verdict.kind)));
        return;
    }
    const std::string period = fmt::format("2^{}-1", degree);
    document.field("Verdict", "primitive: it is irreducible, and " +
                                  formula(fmt::format("x^(({})/p) != 1", period)) +
                                  " for each prime factor p of " + formula(period));
    document.field("Factors", primes_text(verdict));
    document.field("Period", formula(period) + " steps");
    const auto spacing = [&](const char* name, const Natural& steps) {
        document.field(name, number_text(steps) + " steps apart");
    };
    if (proof.stream_spacing) spacing("Streams", *proof.stream_spacing);
    spacing("Replications", proof.replication_spacing);
    if (proof.lane_spacing) spacing("Lanes", *proof.lane_spacing);
}

void add_equidistribution(const Verification& result, Document& document) {
    document.heading("Equidistribution");
    if (is_filtered(result)) {
        document.paragraph("The filter is not linear, so ranks over GF(2) prove nothing of its output.");
    } else if (result.proof.equidistribution.empty()) {
        document.paragraph(
            fmt::format("Not computed above degree {}.", streams::max_equidistribution_degree));
    } else {
        document.paragraph(
            "By rank over GF(2): over a period, the top bits of this many successive draws take "
            "every nonzero value equally often.");
        present::Table table{{{"Top bits"}, {"Draws"}, {"Best possible"}}};
        for (const auto& row : result.proof.equidistribution)
            table.rows.push_back({row.bits, row.dimension, row.bound});
        document.table(std::move(table));
    }
}

std::string p_text(double p) {
    if (p < 1e-300) return "<1e-300";
    if (p > 1 - 1e-15) return ">1-1e-15";
    if (p > 0.9999) return fmt::format("1-{:.1e}", 1 - p);
    return p < 1e-4 ? fmt::format("{:.1e}", p) : fmt::format("{:.4f}", p);
}

void add_battery(const Verification& result, Document& document) {
    document.heading("Battery");
    document.paragraph(fmt::format("A test fails if p is within {} of 0 or of 1.", streams::failure_level));
    present::Table table{{{"Test", Column::Kind::text},
                          {"Statistic"},
                          {"p"},
                          {"Result", Column::Kind::text},
                          {"Method", Column::Kind::text}}};
    for (const streams::TestResult& test : result.tests) {
        table.rows.push_back(
            {test.name, present::fixed(test.statistic, test.statistic == std::floor(test.statistic) ? 0 : 2),
             p_text(test.p), test.passed() ? "pass" : "FAIL", test.method});
    }
    document.table(std::move(table));
}

Text conclusion(const Verification& result) {
    if (result.passed())
        return fmt::format("PASSED: the proof holds and all {} tests pass.", result.tests.size());
    std::vector<Text> failures;
    if (!result.proof.holds) failures.emplace_back("the proof");
    for (const std::string_view name : result.failed_tests()) failures.emplace_back(name);
    return "FAILED: " + present::join(failures, ", ") + ".";
}

Json decimal(const std::optional<Natural>& number) { return number ? Json(number->to_string()) : Json(); }

Json proof_json(const streams::Proof& proof) {
    const auto factor = [](const PrimePower& power) {
        return Json::object({{"prime", power.prime.to_string()}, {"exponent", power.exponent}});
    };
    const auto row = [](const streams::Equidistribution& entry) {
        return Json::object({{"bits", entry.bits}, {"dimension", entry.dimension}, {"bound", entry.bound}});
    };
    return Json::object(
        {{"holds", proof.holds},
         {"polynomial", to_string(proof.verdict.polynomial)},
         {"degree", proof.verdict.polynomial.degree()},
         {"class", to_string(proof.verdict.kind)},
         {"period", decimal(proof.verdict.period)},
         {"factors", Json::array(proof.verdict.primes, factor)},
         {"stream_spacing", decimal(proof.stream_spacing)},
         {"replication_spacing", decimal(proof.replication_spacing)},
         {"lane_spacing", decimal(proof.lane_spacing)},
         {"equidistribution",
          proof.equidistribution.empty() ? Json() : Json::array(proof.equidistribution, row)}});
}

}  // namespace

std::vector<std::string_view> Verification::failed_tests() const {
    std::vector<std::string_view> names;
    for (const streams::TestResult& test : tests) {
        if (!test.passed()) names.push_back(test.name);
    }
    return names;
}

Document to_document(const Verification& result) {
    Document document;
    document.field("Generator", fmt::format("{}, stream format {}",
                                            is_filtered(result) ? result.source.name() : "a plain register",
                                            streams::format_version));
    document.field("Address", fmt::format("seed {}, stream {}, replication {}", result.address.seed,
                                          result.address.stream, result.address.replication));
    add_proof(result.proof, document);
    add_equidistribution(result, document);
    add_battery(result, document);
    document.paragraph(conclusion(result));
    return document;
}

Json to_json(const Verification& result) {
    const auto test_json = [](const streams::TestResult& test) {
        return Json::object({{"name", test.name},
                             {"method", test.method},
                             {"statistic", test.statistic},
                             {"p", test.p},
                             {"passed", test.passed()}});
    };
    return Json::object({{"generator", result.source.name()},
                         {"format", streams::format_version},
                         {"seed", std::to_string(result.address.seed)},
                         {"stream", std::to_string(result.address.stream)},
                         {"replication", result.address.replication},
                         {"proof", proof_json(result.proof)},
                         {"tests", Json::array(result.tests, test_json)},
                         {"failed", result.failed_tests()},
                         {"passed", result.passed()}});
}

}  // namespace mseq::app
