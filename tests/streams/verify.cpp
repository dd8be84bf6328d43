#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include <mseq/verify.hpp>

#include "gpss-rng/streams/battery/battery.hpp"
#include "gpss-rng/streams/echelon.hpp"

namespace mseq::streams {
namespace {

TEST_CASE("the default register is recovered and proved primitive") {
    const Proof proof = prove(Source(), {77, 5, 3});
    CHECK(proof.holds);
    CHECK(proof.verdict.polynomial.degree() == 256);
    CHECK(proof.verdict.polynomial.weight() == 115);
    CHECK(proof.verdict.period == Natural::mersenne(256));
    CHECK(proof.equidistribution.empty());
}

TEST_CASE("the rank agrees with the size of the span") {
    Stream stream(4);
    for (int trial = 0; trial < 200; ++trial) {
        Echelon echelon(130);
        std::set<std::vector<Word>> span{{0, 0, 0}};
        for (int i = 0; i < 7; ++i) {
            const std::vector<Word> row{stream() & 0x8000000000000001, stream() & 0x100, stream() & 3};
            std::vector<Word> used = row;
            REQUIRE(echelon.add(used) == !span.contains(row));
            for (const auto& other : std::set(span))
                span.insert({row[0] ^ other[0], row[1] ^ other[1], row[2] ^ other[2]});
        }
    }
}

TEST_CASE("equidistribution by rank agrees with counting over a period") {
    for (const char* polynomial : {"x^7+x+1", "x^10+x^3+1", "x^11+x^2+1", "x^12+x^6+x^4+x+1"}) {
        const Source source = Source::plain_register(Polynomial::parse(polynomial));
        const Proof proof = prove(source);
        const std::size_t period = *proof.verdict.period->to_uint64();
        std::vector<Word> words(period + 64);
        Stream(source, {}).fill(words);
        const auto covers_all = [&](std::size_t bits, std::size_t dimension) {
            std::set<Word> seen{0};
            for (std::size_t start = 0; start < period; ++start) {
                Word cell = 0;
                for (std::size_t i = 0; i < dimension; ++i)
                    cell = cell << bits | words[start + i] >> (64 - bits);
                seen.insert(cell);
            }
            return seen.size() == Word{1} << (bits * dimension);
        };
        REQUIRE(!proof.equidistribution.empty());
        for (const Equidistribution& row : proof.equidistribution) {
            CHECK(covers_all(row.bits, row.dimension));
            CHECK(!covers_all(row.bits, row.dimension + 1));
        }
    }
}

TEST_CASE("every test can fail") {
    for (const char* polynomial : {"x+1", "x^5+x^2+1"}) {
        for (const TestResult& test : run_battery(Source::plain_register(Polynomial::parse(polynomial)))) {
            INFO(polynomial, ": ", std::string(test.name));
            CHECK((test.p >= 0 && test.p <= 1));
            CHECK(!test.passed());
        }
    }
}

TEST_CASE("the block for linear complexity outgrows any register") {
    Stream stream(Source::plain_register(Polynomial::parse("x^44497+x^8575+1")), {});
    const TestResult test = test_linear_complexity(stream, 1);
    CHECK(test.statistic == 44497);
    CHECK(!test.passed());
}

TEST_CASE("the battery refuses what it cannot test") {
    CHECK_THROWS_AS(run_battery(Source::replay({0.5}, "given")), InputError);
    CHECK_THROWS_AS(prove(Source::replay({0.5}, "given")), InputError);
    CHECK_THROWS_AS(run_battery(Source(), {}, 0), InputError);
    CHECK_THROWS_AS(run_battery(Source(), {}, max_battery_rounds + 1), LimitError);
}

}  // namespace
}  // namespace mseq::streams
