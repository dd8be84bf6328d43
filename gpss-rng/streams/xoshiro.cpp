// The seed gives one state. Every lane of every replication of every stream is that state jumped ahead, so
// none overlaps another: the position is stream * S + replication * R + lane * L + draw / 8.
#include "gpss-rng/streams/xoshiro.hpp"

#include "gpss-rng/streams/spacing.hpp"

namespace mseq::streams {
namespace {

class XoshiroFeed final : public Feed {
public:
    explicit XoshiroFeed(const Lanes& states) : states_(states) {}

    std::size_t next(std::uint64_t* words, double* uniforms, std::size_t count) override {
        kernels<WordKernels>().generate(states_, words, uniforms, count);
        return count;
    }

private:
    Lanes states_;
};

Natural spacing_of_bits(std::size_t bits) {
    return golden_spacing(Natural(1) << bits, Natural::mersenne(256));
}

}  // namespace

Xoshiro::Xoshiro()
    : modulus(Polynomial::from_words(
          {0x9d116f2bb0f0f001, 0x0280002bcefd1a5e, 0x04b4edcf26259f85, 0x0003c03c3f3ecb19, 1})),
      lane_spacing(spacing_of_bits(128)),
      replication_spacing(spacing_of_bits(160)),
      stream_spacing(spacing_of_bits(192)),
      lane_jump_(modulus.power_of_x(lane_spacing)) {}

Lanes Xoshiro::states(const Address& address, std::uint64_t draw) const {
    Lanes states;
    SplitMix seeder(address.seed);  // never gives 0 twice in a row, so the state is not zero
    for (auto& words : states) words.fill(seeder());

    Lanes jumps;
    Polynomial jump = modulus.power_of_x(stream_spacing * address.stream +
                                         replication_spacing * address.replication + draw / lane_count);
    for (std::size_t lane = 0; lane < lane_count; ++lane) {
        if (lane > 0) jump = modulus.multiply(jump, lane_jump_);
        for (std::size_t word = 0; word < state_words; ++word) jumps[word][lane] = jump.word(word);
    }
    kernels<WordKernels>().jump(states, jumps);
    return states;
}

std::unique_ptr<Feed> Xoshiro::open(const Address& address, std::uint64_t draw) const {
    return std::make_unique<XoshiroFeed>(states(address, draw));
}

const Xoshiro& xoshiro() {
    static const Xoshiro generator;
    return generator;
}

}  // namespace mseq::streams
