#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include <mseq/polynomial.hpp>
#include <mseq/stream.hpp>

#include "gpss-rng/streams/plain_register.hpp"
#include "gpss-rng/streams/spacing.hpp"

namespace mseq::streams {
namespace {

using doctest::Contains;

Source plain(std::string_view polynomial) { return Source::plain_register(Polynomial::parse(polynomial)); }

std::vector<int> bits_of(Stream stream, std::size_t draws) {
    std::vector<int> bits;
    for (std::size_t draw = 0; draw < draws; ++draw) {
        const Word word = stream();
        for (int bit = 63; bit >= 0; --bit) bits.push_back(static_cast<int>((word >> bit) & 1));
    }
    return bits;
}

std::vector<double> read(std::string_view text) {
    Stream stream(Source::replay_text(text, "u.txt"), {});
    std::vector<double> values;
    try {
        for (;;) values.push_back(stream.uniform());
    } catch (const ExhaustedError&) {
        return values;
    }
}

TEST_CASE("a plain register's draws obey its recurrence, top bit first") {
    const std::vector<int> s = bits_of({plain("x^31+x^3+1"), {9, 1, 4}}, 300);
    CHECK(std::ranges::count(s, 1) > 0);
    for (std::size_t t = 0; t + 31 < s.size(); ++t) REQUIRE(s[t + 31] == (s[t + 3] ^ s[t]));
}

TEST_CASE("no seed locks a register up") {
    const Source source = plain("x^2+x+1");
    for (Word seed = 0; seed < 50; ++seed) CHECK(Stream(source, {seed})() != 0);
}

TEST_CASE("only a primitive polynomial makes a source") {
    CHECK_THROWS_WITH_AS(plain("x^4+x^2+1"), Contains("reducible (x^2+x+1 divides it), with period 6"),
                         InputError);
    CHECK_THROWS_WITH_AS(plain("x^4+x^3+x^2+x+1"), Contains("not primitive, with period 5"), InputError);
    CHECK_THROWS_AS(plain("x^5+x^2"), InputError);
    CHECK_THROWS_AS(Source::plain_register(Polynomial(1)), InputError);
}

TEST_CASE("the distance to the next start agrees with a search") {
    for (const Word period : {1U, 3U, 7U, 31U, 63U, 255U}) {
        const Word spacing = *golden_spacing(period, period).to_uint64();
        for (Word count = 1; count < std::min<Word>(2 * period + 3, 140); ++count) {
            for (Word index = 0; index < count; ++index) {
                Word least = period;
                for (Word other = 0; other < count; ++other) {
                    if (other != index)
                        least = std::min(least, (other + (period - 1) * index) * spacing % period);
                }
                REQUIRE(distance_to_next(spacing, period, index, count) == least);
            }
        }
    }
}

TEST_CASE("reuse is reported just when bits are used twice") {
    const Source source = plain("x^13+x^4+x^3+x+1");
    CHECK(source.reuse(127, 0, 1) == Reuse::none);
    CHECK(source.reuse(128, 0, 1) == Reuse::wrapped);
    CHECK(Source().reuse(Word{1} << 62, 0, Word{1} << 32) == Reuse::none);

    constexpr std::uint32_t replications = 7;
    for (std::uint32_t r = 0; r < replications; ++r) {
        const std::vector<int> own = bits_of({source, {1, 1, r}}, 130);
        auto first_shared = own.end();
        for (std::uint32_t other = 0; other < replications; ++other) {
            if (other == r) continue;
            const std::vector<int> start = bits_of({source, {1, 1, other}}, 1);
            first_shared =
                std::min(first_shared, std::search(own.begin(), own.end(), start.begin(), start.end()));
        }
        const auto clean_draws = static_cast<Word>(first_shared - own.begin()) / 64;
        CHECK(source.reuse(clean_draws, r, replications) == Reuse::none);
        CHECK(source.reuse(clean_draws + 1, r, replications) == Reuse::overlapped);
    }
}

TEST_CASE("given uniforms are read as people write them") {
    for (const char* text : {"0.25 0.5 0.57", "0.25,0.5,0.57\n", ".25, .5, .57,", "0,25;0,5;0,57",
                             "0,25, 0,5, 0,57", "# u, from table 3.1\r\n\"0,25\"\t0.5\u00a05.7E-1 # last"}) {
        CAPTURE(text);
        CHECK(read(text) == std::vector{0.25, 0.5, 0.57});
    }
    CHECK_THROWS_WITH_AS(read("0.5\n1.0"), Contains("u.txt:2: '1.0'"), InputError);
    for (const char* text : {"", "# none", "0,25,0,5", "-0.1", "nan", "0.5x", "57", "0.5\n#N/A"}) {
        CAPTURE(text);
        CHECK_THROWS_AS(read(text), InputError);
    }
}

TEST_CASE("a given decimal picks the whole number that it does on paper") {
    for (Word count = 1; count <= 200; ++count) {
        for (Word hundredths = 0; hundredths < 100; ++hundredths) {
            Stream stream(Source::replay({static_cast<double>(hundredths) / 100}, "paper"), {});
            REQUIRE(stream.below(count) == count * hundredths / 100);
        }
        CHECK(Stream(Source::replay({1 - 0x1p-53}, "top"), {}).below(count) == count - 1);
    }
}

TEST_CASE("given uniforms run out at the right draw") {
    for (const std::size_t size : {1U, 127U, 128U, 129U, 1024U}) {
        Stream stream(Source::replay(std::vector<double>(size, 0.0), "zeros"), {});
        std::vector<double> values(size);
        stream.fill_exponential(values);
        CHECK(std::isfinite(values.back()));
        CHECK_THROWS_WITH_AS(stream.normal(), Contains("zeros has run out"), ExhaustedError);
        CHECK_THROWS_AS(stream.fill_uniform(values), ExhaustedError);
        CHECK(stream.draws() == size);
    }
}

TEST_CASE("a set gives each user its own stream, and counts the draws") {
    StreamSet set(Source(), 5, 2);
    CHECK(set.numbered(3)() == Stream(5, 3, 2)());
    Stream& block = set.of_block(3);
    CHECK(block() != Stream(5, 3, 2)());
    block();
    set.numbered(9);
    const std::vector<Usage> usage = set.usage();
    REQUIRE(usage.size() == 2);
    CHECK((usage[0].owner == Usage::Owner::numbered && usage[0].number == 3 && usage[0].draws == 1));
    CHECK((usage[1].owner == Usage::Owner::block && usage[1].number == 3 && usage[1].draws == 2));
    CHECK_THROWS_AS(set.numbered(Word{1} << 63), InputError);
}

TEST_CASE("reseeding restarts a stream under both the value and the seed") {
    const auto first_draw = [](Word seed, Word value, std::uint32_t replication) {
        StreamSet set(Source(), seed, replication);
        set.reseed(1, value);
        return set.of_block(1)();
    };
    CHECK(first_draw(1, 2, 0) != first_draw(2, 1, 0));
    CHECK(first_draw(1, 2, 0) != first_draw(1, 3, 0));
    CHECK(first_draw(1, 2, 0) != first_draw(1, 2, 1));

    StreamSet set(Source(), 1);
    Stream& block = set.of_block(1);
    block();
    set.reseed(2, 2);
    CHECK(block.draws() == 1);
    set.reseed(1, 2);
    CHECK(block() == first_draw(1, 2, 0));
    CHECK(set.usage().at(0).draws == 2);
}

TEST_CASE("a plain register serves every user of a set") {
    StreamSet set(plain("x^7+x+1"), 1);
    CHECK(&set.numbered(4) == &set.of_block(2));
    set.numbered(1).discard(2);
    set.reseed(1, 5);
    const Usage usage = set.usage().at(0);
    CHECK((usage.owner == Usage::Owner::shared && usage.draws == 2 && usage.reuse == Reuse::wrapped));
}

}  // namespace
}  // namespace mseq::streams
