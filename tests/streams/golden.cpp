// Stream format 1. Users publish seeds, so no value here may ever change.
#include <doctest/doctest.h>

#include <bit>

#include <mseq/polynomial.hpp>
#include <mseq/variates.hpp>

#include "tests/support/kernels.hpp"

namespace mseq::streams {
namespace {

/// A hash of the bits of 10,000 values.
template <class Draw>
Word digest(Draw draw) {
    Word hash = 0xcbf29ce484222325;
    for (int i = 0; i < 10'000; ++i)
        hash = std::rotl((hash ^ std::bit_cast<Word>(draw())) * 0x100000001b3, 29);
    return hash;
}

// These come from a separate implementation of the layout in docs/streams.md, on Python's integers.
TEST_CASE("golden words") {
    struct Case {
        Address address;
        std::uint64_t draw;
        Word word;
    };
    test::for_each_kernel([] {
        for (const Case& golden : std::initializer_list<Case>{
                 {{1, 1, 0}, 0, 0x9f00d52911518367},
                 {{1, 1, 0}, 1, 0xad6de4e1e566ec60},
                 {{1, 1, 0}, 7, 0xeeb561c51afe7122},
                 {{1, 1, 0}, 8, 0xb11773236e63f9d5},
                 {{1, 2, 0}, 0, 0x2cc13788f4521fd8},
                 {{1, 1, 1}, 0, 0x246e19bdd48f3750},
                 {{0, 0, 0}, 0, 0x53175d61490b23df},
                 {{2, 1, 0}, 1'000'003, 0x1756380b62cf4466},
                 {{~Word{0}, ~Word{0}, ~0U}, (Word{1} << 62) + 5, 0xca166d91e56d6589},
             }) {
            Stream stream(Source(), golden.address);
            stream.discard(golden.draw);
            CHECK(stream() == golden.word);
        }
        const Source plain = Source::plain_register(Polynomial::parse("x^31+x^3+1"));
        Stream stream(plain, {});
        CHECK(stream() == 0x833a409135d08831);
        CHECK(stream() == 0x36a9937107ca11f2);
        CHECK(Stream(plain, {1, 1, 3})() == 0xcd05380d4a59f0ce);
    });
}

TEST_CASE("golden streams of a model") {
    StreamSet set(Source(), 1);
    CHECK(set.of_block(4)() == 0xa8ff52b65db6154a);
    set.reseed(2, 777);
    CHECK(set.numbered(2)() == 0xc83767c4e4e335fa);
    StreamSet plain(Source::plain_register(Polynomial::parse("x^31+x^3+1")), 1);
    plain.reseed(2, 777);
    CHECK(plain.numbered(1)() == 0x29829a32cb2c9749);
}

TEST_CASE("golden saved states") {
    const std::string filtered =
        "mseq-stream 1 seed=2 stream=1 replication=0 draws=1000003 source=xoshiro256++";
    const std::string plain = "mseq-stream 1 seed=1 stream=1 replication=0 draws=1 source=x^31+x^3+1";
    CHECK(Stream::restore(filtered).save() == filtered);
    CHECK(Stream::restore(filtered)() == 0x1756380b62cf4466);
    CHECK(Stream::restore(plain).save() == plain);
    CHECK(Stream::restore(plain)() == 0x36a9937107ca11f2);
}

// These were recorded from the library. The other tests show that they are right; this one, that they stay.
TEST_CASE("golden variates") {
    struct Case {
        const char* name;
        std::vector<double> arguments;
        Word digest;
    };
    const std::vector<Case> cases{
        {"BETA", {2, 7, 2, 5}, 0x5f30c8079fd0e8d6},      {"BETA", {0, 1, 0.5, 1}, 0x2f825781c84d09e9},
        {"BINOMIAL", {20, 0.9}, 0xa026d3f378502bec},     {"BINOMIAL", {5000, 0.3}, 0x23e9873484abb4e6},
        {"DUNIFORM", {1, 6}, 0xe92eb9c05aa9cfb9},        {"EXPONENTIAL", {0, 1}, 0x8acd403d64bc2844},
        {"EXTVALA", {1, 3}, 0x982e937542c677f8},         {"EXTVALB", {1, 3}, 0x63f5f0acb2c48579},
        {"GAMMA", {1, 3, 0.4}, 0x299d8f6bd47fd751},      {"GAMMA", {1, 3, 1}, 0x7bfc649abc1a9ada},
        {"GAMMA", {1, 3, 2.5}, 0xc6e657525173bdec},      {"GEOMETRIC", {0.3}, 0x26cc7fadde87e757},
        {"INVGAUSS", {1, 3, 2.5}, 0x4ece27156d1f925a},   {"INVWEIBULL", {1, 3, 2.5}, 0x5158d86986edd289},
        {"LAPLACE", {1, 3}, 0x26524178e8571462},         {"LOGISTIC", {1, 3}, 0x7157a02b20f2e827},
        {"LOGLAPLACE", {1, 3, 2.5}, 0x42a52021b6f64ae5}, {"LOGLOGIS", {1, 3, 2.5}, 0x0a87ac46ee49282b},
        {"LOGNORMAL", {1, 3, 0.7}, 0x803de97f4f3ff798},  {"NEGBINOM", {20, 0.4}, 0x6a7c35ce59c48e28},
        {"NORMAL", {0, 1}, 0x0134962b4035ca0a},          {"PARETO", {2, 3}, 0x970a9c2c821b8679},
        {"PEARSON5", {1, 3, 2.5}, 0xd7b41928f2145058},   {"PEARSON6", {1, 3, 2.5, 4}, 0x4a977b2e4f5751c7},
        {"POISSON", {32}, 0x9eeed32e1f44597a},           {"POISSON", {33}, 0x3f9ffa6a0e6302a6},
        {"TRIANGULAR", {1, 9, 3}, 0xed242e68ffe1623f},   {"UNIFORM", {0, 1}, 0x458c661f85f0903d},
        {"UNIFORM", {0.1, 7}, 0xe9f1b4e829042b5c},       {"WEIBULL", {1, 3, 2.5}, 0xbb7ebbe0397a1878},
    };
    test::for_each_kernel([&] {
        for (const Case& golden : cases) {
            const Variate variate(*find_distribution(golden.name), golden.arguments);
            Stream stream;
            CHECK_MESSAGE(digest([&] { return variate(stream); }) == golden.digest, std::string(golden.name));
        }
    });
}

}  // namespace
}  // namespace mseq::streams
