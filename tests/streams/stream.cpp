#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>
#include <random>

#include <mseq/polynomial.hpp>
#include <mseq/stream.hpp>

#include "gpss-rng/streams/xoshiro.hpp"
#include "tests/support/kernels.hpp"

namespace mseq::streams {
namespace {

static_assert(std::uniform_random_bit_generator<Stream>);

/// xoshiro256++ one step at a time, from its authors' description.
struct PlainXoshiro {
    std::array<Word, 4> s;

    Word next() {
        const Word result = std::rotl(s[0] + s[3], 23) + s[0];
        const Word shifted = s[1] << 17;
        s[2] ^= s[0];
        s[3] ^= s[1];
        s[1] ^= s[2];
        s[0] ^= s[3];
        s[2] ^= shifted;
        s[3] = std::rotl(s[3], 45);
        return result;
    }
};

std::vector<Source> sources() {
    std::vector<double> given(40'000);
    Stream(99).fill_uniform(given);
    return {Source(), Source::plain_register(Polynomial::parse("x^89+x^38+1")),
            Source::replay(given, "given")};
}

template <class Value>
void check_bulk(const Source& source, void (Stream::*fill)(std::span<Value>), Value (Stream::*draw)()) {
    Stream bulk(source, {5, 1, 2});
    Stream single = bulk;
    for (const std::size_t size : {0U, 1U, 127U, 128U, 3U, 5000U, 117U, 4096U, 7U}) {
        std::vector<Value> values(size);
        (bulk.*fill)(values);
        std::vector<Value> expected(size);
        for (Value& value : expected) value = (single.*draw)();
        CHECK(values == expected);
        CHECK(bulk == single);
    }
}

TEST_CASE("SplitMix64 gives its published outputs") {
    SplitMix seeder(1234567);
    CHECK(seeder() == 6457827717110365317U);
    CHECK(seeder() == 3203168211198807973U);
}

TEST_CASE("the polynomial gives the jump constants that Blackman and Vigna publish") {
    CHECK(xoshiro().modulus.power_of_x(Natural(1) << 128) ==
          Polynomial::from_words(
              {0x180ec6d33cfd0aba, 0xd5a61266f0c9392c, 0xa9582618e03fc9aa, 0x39abdc4529b1661c}));
    CHECK(xoshiro().modulus.power_of_x(Natural(1) << 192) ==
          Polynomial::from_words(
              {0x76e15d3efefdcbbf, 0xc5004e441c522fb3, 0x77710069854ee241, 0x39109bb02acbe635}));
}

TEST_CASE("no lane, replication or stream reaches the next") {
    CHECK(xoshiro().lane_spacing > (Natural(1) << 64));
    CHECK(xoshiro().lane_spacing * lane_count < xoshiro().replication_spacing);
    CHECK((xoshiro().replication_spacing << 32) - xoshiro().replication_spacing +
              xoshiro().lane_spacing * lane_count <
          xoshiro().stream_spacing);
    CHECK((xoshiro().stream_spacing << 64) < Natural::mersenne(256));
}

TEST_CASE("lane 0 of stream 0 is xoshiro256++ from the seed") {
    test::for_each_kernel([] {
        SplitMix seeder(42);
        PlainXoshiro expected{{seeder(), seeder(), seeder(), seeder()}};
        std::vector<Word> words(8000);
        Stream(42, 0).fill(words);
        for (std::size_t i = 0; i < words.size(); i += lane_count) REQUIRE(words[i] == expected.next());
    });
}

TEST_CASE("every kind of draw is a function of the next word") {
    test::for_each_kernel([] {
        Stream words(7);
        Stream mixed(7);
        for (int i = 0; i < 30'000; ++i) {
            const double u = (static_cast<double>(words() >> 12) + 0.5) * 0x1p-52;
            if (i % 3 == 0) {
                REQUIRE(mixed.uniform() == u);
            } else if (i % 3 == 1) {
                REQUIRE(std::abs(mixed.exponential() / -std::log(u) - 1) < 1e-15);
            } else {
                REQUIRE(std::abs(std::erfc(-mixed.normal() / std::sqrt(2)) / 2 / u - 1) < 2e-14);
            }
        }
        CHECK(mixed.draws() == 30'000);
    });
}

TEST_CASE("the normal quantile is right in the far tails") {
    test::for_each_kernel([] {
        const std::vector<double> uniforms{1e-300, 1e-30, 0x1p-53, 1e-11, 0.075, 0.5, 0.925, 1 - 0x1p-53};
        Stream stream(Source::replay(uniforms, "tails"), {});
        for (const double u : uniforms) {
            const double x = stream.normal();
            CHECK((x > 0) == (u > 0.5));
            CHECK(std::abs(std::erfc(std::abs(x) / std::sqrt(2)) / 2 / std::min(u, 1 - u) - 1) < 1e-12);
        }
    });
}

TEST_CASE("bulk fills and single draws read one sequence") {
    test::for_each_kernel([] {
        for (const Source& source : sources()) {
            check_bulk(source, &Stream::fill, &Stream::operator());
            check_bulk(source, &Stream::fill_uniform, &Stream::uniform);
            check_bulk(source, &Stream::fill_exponential, &Stream::exponential);
            check_bulk(source, &Stream::fill_normal, &Stream::normal);
        }
    });
}

TEST_CASE("a skip equals that many draws, and a copy goes on alike") {
    for (const Source& source : sources()) {
        std::vector<double> expected(39'000);
        Stream(source, {}).fill_exponential(expected);
        Stream stream(source, {});
        for (const std::uint64_t count : {5U, 0U, 121U, 128U, 127U, 1000U, 20'001U, 8192U, 3U}) {
            stream.discard(count);
            const double next = expected.at(stream.draws());
            Stream copy;
            copy = stream;
            CHECK(stream.exponential() == next);
            CHECK(copy != stream);
            CHECK(copy.exponential() == next);
        }
    }
    Stream far;
    far.discard(std::uint64_t{1} << 63);
    CHECK_THROWS_AS(far.discard(1), LimitError);
}

TEST_CASE("a saved stream goes on where it stopped") {
    for (const Source& source : {sources()[0], sources()[1]}) {
        Stream stream(source, {~Word{0}, 3, ~0U});
        stream.discard(1'000'000'000'003);
        stream.normal();
        const std::string saved = stream.save();
        Stream restored = Stream::restore(" " + saved + "\r\n");
        CHECK(restored == stream);
        CHECK(restored() == stream());
        for (std::size_t size = 0; size < saved.size(); ++size) {
            CHECK_THROWS_AS(Stream::restore(saved.substr(0, size)), InputError);
        }
        CHECK_THROWS_AS(Stream::restore(saved + " more"), InputError);
    }
    CHECK_THROWS_WITH(Stream::restore("mseq-stream 2"), doctest::Contains("format 2"));
    CHECK_THROWS_WITH(Stream::restore("mseq-stream 1 seed=-1"), doctest::Contains("seed=-1"));
    CHECK_THROWS_AS((void)Stream(sources()[2], {}).save(), InputError);
}

TEST_CASE("the standard library can draw from a stream") {
    std::vector<int> order(50);
    std::iota(order.begin(), order.end(), 0);
    std::shuffle(order.begin(), order.end(), Stream(3));
    CHECK(!std::ranges::is_sorted(order));
}

}  // namespace
}  // namespace mseq::streams
