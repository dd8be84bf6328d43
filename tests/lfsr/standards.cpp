// Known answers. Those of the standards were seen in public code and documentation, or else computed from the
// published rule by a separate program; those of other tools are what the tools print.
#include "lfsr/standards.hpp"

#include <mseq/identify.hpp>

#include "lfsr/families.hpp"
#include "tests/lfsr/reference.hpp"

using namespace mseq;
using namespace mseq::test;

TEST_CASE("each standard begins with its known bytes") {
    const std::pair<const char*, std::string_view> answers[]{
        {"prbs7", "FE041851E459D4FA"},  {"prbs9", "FF83DF1732094ED1"},   {"prbs11", "FFE00C078331FEC0"},
        {"prbs13", "FFFB6DE79AB1FE1B"}, {"prbs15", "FFFE000400180050"},  {"prbs20", "FFFFF1C71C8DC8D2"},
        {"prbs23", "FFFFFE00007C001F"}, {"PRBS-31", "FFFFFFFE0000001C"}, {"802.11", "0EF2C902262EB60C"},
        {"dvb", "03F6083430B8A393"},    {"ccsds", "FF480EC09A"},         {"ccsds-long", "1C71B91BA9"},
        {"glonass-ca", "FE0F7C5C"},     {"lte:162", "B4F9BBF7"}};
    for (const auto& answer : answers) {
        CAPTURE(std::string(answer.first));
        CHECK(generate(named(answer.first), 4 * answer.second.size()) == from_hex(answer.second));
    }
    CHECK(generate(named("ble:37"), 64) == from_hex("8DD257A13DA766B0", true));
    CHECK(generate(named("pcie"), 64) == from_hex("FF17C014B2E70282", true));
    CHECK(jump(named("usb3"), {8}).state == reversed(from_hex("E817")));
}

TEST_CASE("the GPS codes begin with their published chips") {
    const Word chips[]{01440, 01620, 01710, 01744};
    for (std::size_t prn = 1; prn <= 4; ++prn) {
        const Register reg = named("gps-ca:" + std::to_string(prn));
        CHECK(reversed(generate(reg, 10)).words()[0] == chips[prn - 1]);
        CHECK(period(reg) == 1023);
    }
    CHECK_THROWS_AS(named("gps-ca:33"), InputError);
    CHECK_THROWS_AS(named("gps-ca"), InputError);
    CHECK_THROWS_AS(named("prbs8"), InputError);
}

TEST_CASE("the conventions of other tools can be matched") {
    const auto bits = [](const char* poly, const RegisterOptions& options, std::uint64_t skip = 0) {
        return generate(jump(named(poly, options), {skip}), 31).to_string();
    };
    const auto feedback = Reading::feedback;
    CHECK(bits("x^5+x^2+1", {.state = "00001", .cell = 5}) == "1000010010110011111000110111010");
    CHECK(bits("x^5+x^2+1", {.reading = feedback, .state = "00001", .cell = 5}) ==
          "1000010101110110001111100110100");
    CHECK(bits("koopman:0x12", {.state = "0x1", .cell = 5}) == "1010111011000111110011010010000");
    CHECK(bits("x^5+x^2+1", {.reading = feedback}, 1) == "0101110110001111100110100100001");
    CHECK(bits("taps:5,3", {.xnor = true, .state = "zeros", .cell = 5}) == "0000011100100010101111011010011");
    CHECK(bits("x^3+x+1", {}).substr(0, 7) == "1011100");
    CHECK(bits("x^3+x+1", {.reading = feedback}).substr(0, 7) == "1110100");
}

TEST_CASE("every standard is recognised at another phase, forwards and backwards") {
    for (const Standard& standard : standards()) {
        const std::uint64_t number = standard.numbers ? standard.numbers->last : 0;
        const Bits bits = generate(jump(standard.make(number), {12345}), 400);
        const std::string name =
            standard.names.front() == "gps-ca" ? "gps-ca:32" : std::string(standard.names.front());
        for (const bool backwards : {false, true}) {
            const auto matches = matching_standards(berlekamp_massey(backwards ? ~reversed(bits) : bits));
            const auto is_it = [&](const StandardMatch& match) {
                return match.name == name && match.reversed == backwards;
            };
            CAPTURE(name);
            CHECK(std::ranges::count_if(matches, is_it) == 1);
        }
    }
}

TEST_CASE("Gold and Kasami sets meet their bounds") {
    const auto values_of = [](FamilyKind kind, std::size_t degree) {
        const Family family = make_family(kind, first_primitive(degree));
        const FamilyCorrelation measured = measure(family);
        CHECK(measured.members == family.size());
        std::vector<int> values;
        for (const ValueCount& count : measured.values) values.push_back(count.value);
        return values;
    };
    CHECK(values_of(FamilyKind::gold, 5) == std::vector{7, -1, -9});
    CHECK(values_of(FamilyKind::gold, 6) == std::vector{15, -1, -17});
    CHECK(values_of(FamilyKind::kasami, 4) == std::vector{3, -1, -5});
    CHECK(values_of(FamilyKind::kasami, 8) == std::vector{15, -1, -17});
    CHECK_THROWS_AS(make_family(FamilyKind::gold, first_primitive(8)), InputError);
    CHECK_THROWS_AS(make_family(FamilyKind::kasami, first_primitive(5)), InputError);
}

TEST_CASE("the preferred pairs are those found by trying every pair") {
    for (const std::size_t degree : {3U, 5U, 6U, 7U}) {
        std::vector<Polynomial> primitive;
        for (Word mask = Word{1} << degree; mask < Word{2} << degree; ++mask) {
            if (classify(Polynomial(mask)) == PolynomialClass::primitive) primitive.emplace_back(mask);
        }
        std::vector<std::pair<Polynomial, Polynomial>> expected;
        for (const Polynomial& a : primitive) {
            for (const Polynomial& b : primitive) {
                if (a < b && is_preferred(gold_family(a, b))) expected.emplace_back(a, b);
            }
        }
        CHECK(preferred_pairs(degree) == expected);
    }
}
