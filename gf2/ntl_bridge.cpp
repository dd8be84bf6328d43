// The arithmetic of Natural. This is the only file of the libraries that sees NTL.
#include <NTL/ZZ.h>

#include <bit>
#include <numeric>
#include <sstream>

#include <mseq/error.hpp>
#include <mseq/natural.hpp>

#include "gf2/ntl_bridge.hpp"

namespace mseq {
namespace {

static_assert(std::endian::native == std::endian::little, "words are handed to NTL as bytes, lowest first");

NTL::ZZ to_ntl(const Natural& a) {
    return NTL::ZZFromBytes(reinterpret_cast<const unsigned char*>(a.words().data()),
                            static_cast<long>(a.words().size_bytes()));
}

Natural from_ntl(const NTL::ZZ& a) {
    std::vector<Word> words(words_for(static_cast<std::size_t>(NTL::NumBits(a))));
    NTL::BytesFromZZ(reinterpret_cast<unsigned char*>(words.data()), a,
                     static_cast<long>(words.size() * sizeof(Word)));
    return Natural::from_words(std::move(words));
}

NTL::ZZ divisor(const Natural& b) {
    if (b.is_zero()) throw InputError("division by zero");
    return to_ntl(b);
}

}  // namespace

Natural from_decimal(std::string_view digits) {
    return from_ntl(NTL::conv<NTL::ZZ>(std::string(digits).c_str()));
}

std::string Natural::to_string() const {
    if (const auto small = to_uint64()) return std::to_string(*small);
    if (words_.size() <= 64) {
        std::ostringstream text;
        text << to_ntl(*this);
        return text.str();
    }
    // NTL's own output takes quadratic time; halving does not.
    const std::size_t low_digits = bit_length() * 3 / 20;
    NTL::ZZ high;
    NTL::ZZ low;
    NTL::DivRem(high, low, to_ntl(*this), NTL::power_ZZ(10, static_cast<long>(low_digits)));
    const std::string tail = from_ntl(low).to_string();
    return from_ntl(high).to_string() + std::string(low_digits - tail.size(), '0') + tail;
}

Natural operator+(const Natural& a, const Natural& b) { return from_ntl(to_ntl(a) + to_ntl(b)); }

Natural operator-(const Natural& a, const Natural& b) {
    if (a < b) throw InputError("the difference would be negative");
    return from_ntl(to_ntl(a) - to_ntl(b));
}

Natural operator*(const Natural& a, const Natural& b) { return from_ntl(to_ntl(a) * to_ntl(b)); }
Natural operator/(const Natural& a, const Natural& b) { return from_ntl(to_ntl(a) / divisor(b)); }
Natural operator%(const Natural& a, const Natural& b) { return from_ntl(to_ntl(a) % divisor(b)); }
Natural operator<<(const Natural& a, std::size_t bits) {
    return from_ntl(to_ntl(a) << static_cast<long>(bits));
}
Natural operator>>(const Natural& a, std::size_t bits) {
    return from_ntl(to_ntl(a) >> static_cast<long>(bits));
}

Natural gcd(const Natural& a, const Natural& b) { return from_ntl(NTL::GCD(to_ntl(a), to_ntl(b))); }

Natural lcm(const Natural& a, const Natural& b) {
    if (a.is_zero() || b.is_zero()) return 0;
    const NTL::ZZ left = to_ntl(a);
    const NTL::ZZ right = to_ntl(b);
    return from_ntl(left / NTL::GCD(left, right) * right);
}

Natural square_root(const Natural& a) { return from_ntl(NTL::SqrRoot(to_ntl(a))); }

Natural inverse_modulo(const Natural& a, const Natural& m) {
    if (m == 1) return 0;
    NTL::ZZ inverse;
    if (NTL::InvModStatus(inverse, to_ntl(a % m), to_ntl(m)) != 0) {
        throw InputError(a.to_string() + " has no inverse modulo " + m.to_string());
    }
    return from_ntl(inverse);
}

bool is_probable_prime(const Natural& a) { return NTL::ProbPrime(to_ntl(a), 10) != 0; }

}  // namespace mseq
