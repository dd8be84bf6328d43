// The proof takes nothing on trust: it watches one bit of the running register, recovers the polynomial from
// that, and has gf2 decide it.
#include <array>

#include <mseq/identify.hpp>
#include <mseq/verify.hpp>

#include "gpss-rng/streams/battery/battery.hpp"
#include "gpss-rng/streams/echelon.hpp"
#include "gpss-rng/streams/plain_register.hpp"
#include "gpss-rng/streams/xoshiro.hpp"

namespace mseq::streams {
namespace {

Proof prove_from(const Bits& observed, const Polynomial& claimed) {
    Proof proof;
    proof.observed_bits = observed.size();
    proof.verdict = check(berlekamp_massey(observed).polynomial);
    proof.holds = proof.verdict.kind == PolynomialClass::primitive && proof.verdict.polynomial == claimed;
    return proof;
}

Proof prove_filtered(const Xoshiro& origin, const Address& address) {
    Lanes states = origin.states(address, 0);
    std::array<Word, lane_count> ignored{};
    Bits observed;
    while (observed.size() < 2 * origin.modulus.degree()) {
        observed.push_back((states[0][0] & 1) != 0);
        kernels<WordKernels>().generate(states, ignored.data(), nullptr, lane_count);
    }
    Proof proof = prove_from(observed, origin.modulus.polynomial());
    proof.stream_spacing = origin.stream_spacing;
    proof.replication_spacing = origin.replication_spacing;
    proof.lane_spacing = origin.lane_spacing;
    return proof;
}

/// Bits at some positions take all values equally often just if they are independent as linear functions of
/// the state. The n bits from a position on give that function's values at n independent states.
Equidistribution equidistribution(const Bits& sequence, std::size_t degree, std::size_t bits) {
    Equidistribution result{bits, 0, degree / bits};
    Echelon echelon(degree);
    for (; result.dimension < result.bound; ++result.dimension) {
        for (std::size_t bit = 0; bit < bits; ++bit) {
            const Bits window = sequence.slice(result.dimension * word_bits + bit, degree);
            std::vector<Word> row(window.words().begin(), window.words().end());
            if (!echelon.add(row)) return result;
        }
    }
    return result;
}

Proof prove_plain(const PlainRegister& origin, Stream stream) {
    const std::size_t degree = origin.polynomial.degree();
    const Bits sequence = draw_bits(stream, 2 * degree + 2);
    Proof proof = prove_from(sequence.slice(0, 2 * degree), origin.polynomial);
    proof.replication_spacing = origin.replication_spacing;
    if (degree > max_equidistribution_degree) return proof;
    for (const std::size_t bits : {1U, 2U, 3U, 4U, 8U, 16U, 32U, 52U}) {
        if (bits <= degree) proof.equidistribution.push_back(equidistribution(sequence, degree, bits));
    }
    return proof;
}

}  // namespace

Proof prove(const Source& source, const Address& address) {
    require_generator(source);
    if (source.kind() == Source::Kind::filtered) return prove_filtered(xoshiro(), address);
    return prove_plain(static_cast<const PlainRegister&>(source.origin()), Stream(source, address));
}

}  // namespace mseq::streams
