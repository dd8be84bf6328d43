// Eight copies of Blackman and Vigna's xoshiro256++, side by side in vector lanes.
#include "gf2/kernels/target.hpp"
#include "gpss-rng/streams/kernel.hpp"

HWY_BEFORE_NAMESPACE();
namespace mseq::streams {
namespace {

using WordTag = hn::ScalableTag<std::uint64_t>;
using RealTag = hn::ScalableTag<double>;
using WordVector = hn::Vec<WordTag>;
using RealVector = hn::Vec<RealTag>;

constexpr std::size_t width = hn::MaxLanes(WordTag{});
constexpr std::size_t groups = lane_count / width;

/// As many lanes of the register as one vector holds.
struct State {
    WordVector a, b, c, d;
};

HWY_INLINE State load(const Lanes& lanes, std::size_t first) {
    const WordTag tag;
    return {hn::LoadU(tag, &lanes[0][first]), hn::LoadU(tag, &lanes[1][first]),
            hn::LoadU(tag, &lanes[2][first]), hn::LoadU(tag, &lanes[3][first])};
}

HWY_INLINE void store(const State& state, Lanes& lanes, std::size_t first) {
    const WordTag tag;
    hn::StoreU(state.a, tag, &lanes[0][first]);
    hn::StoreU(state.b, tag, &lanes[1][first]);
    hn::StoreU(state.c, tag, &lanes[2][first]);
    hn::StoreU(state.d, tag, &lanes[3][first]);
}

/// The linear part.
HWY_INLINE State step(const State& s) {
    return {hn::Xor3(s.a, s.b, s.d), hn::Xor3(s.a, s.b, s.c), hn::Xor3(s.a, s.c, hn::ShiftLeft<17>(s.b)),
            hn::RotateRight<64 - 45>(s.b ^ s.d)};
}

/// The nonlinear "++" filter.
HWY_INLINE WordVector filter(const State& s) { return hn::RotateRight<64 - 23>(s.a + s.d) + s.a; }

/// 1 + m / 2^52, less 1 - 2^-53, is exactly (m + 0.5) / 2^52.
HWY_INLINE RealVector to_uniform(WordVector word) {
    const RealTag tag;
    const RealVector above_one = hn::Or(hn::BitCast(tag, hn::ShiftRight<12>(word)), hn::Set(tag, 1.0));
    return above_one - hn::Set(tag, 1 - 0x1p-53);
}

/// A jump is a polynomial in the step, so the new state is the sum of the next 256 states that it selects.
void jump(Lanes& states, const Lanes& jumps) {
    const WordTag tag;
    const WordVector zero = hn::Zero(tag);
    for (std::size_t first = 0; first < lane_count; first += width) {
        State state = load(states, first);
        State sum{zero, zero, zero, zero};
        for (const auto& words : jumps) {
            WordVector coefficients = hn::LoadU(tag, &words[first]);
            for (int bit = 0; bit < 64; ++bit) {
                const WordVector chosen = zero - (coefficients & hn::Set(tag, 1));
                sum = {sum.a ^ (state.a & chosen), sum.b ^ (state.b & chosen), sum.c ^ (state.c & chosen),
                       sum.d ^ (state.d & chosen)};
                state = step(state);
                coefficients = hn::ShiftRight<1>(coefficients);
            }
        }
        store(sum, states, first);
    }
}

template <bool with_words, bool with_uniforms>
void generate_into(Lanes& lanes, std::uint64_t* words, double* uniforms, std::size_t count) {
    State states[groups];
    for (std::size_t group = 0; group < groups; ++group) states[group] = load(lanes, group * width);
    for (std::size_t i = 0; i < count; i += lane_count) {
        for (std::size_t group = 0; group < groups; ++group) {
            const WordVector word = filter(states[group]);
            states[group] = step(states[group]);
            if constexpr (with_words) hn::StoreU(word, WordTag{}, words + i + group * width);
            if constexpr (with_uniforms)
                hn::StoreU(to_uniform(word), RealTag{}, uniforms + i + group * width);
        }
    }
    for (std::size_t group = 0; group < groups; ++group) store(states[group], lanes, group * width);
}

void generate(Lanes& lanes, std::uint64_t* words, double* uniforms, std::size_t count) {
    if (uniforms == nullptr) return generate_into<true, false>(lanes, words, uniforms, count);
    if (words == nullptr) return generate_into<false, true>(lanes, words, uniforms, count);
    generate_into<true, true>(lanes, words, uniforms, count);
}

void uniforms(const std::uint64_t* words, double* values, std::size_t count) {
    for (std::size_t i = 0; i < count; i += width) {
        hn::StoreU(to_uniform(hn::LoadU(WordTag{}, words + i)), RealTag{}, values + i);
    }
}

}  // namespace
}  // namespace mseq::streams
HWY_AFTER_NAMESPACE();

template <>
const mseq::streams::WordKernels& mseq::compiled_kernels<mseq::streams::WordKernels, mseq::this_kernel>() {
    static constexpr streams::WordKernels table{streams::jump, streams::generate, streams::uniforms};
    return table;
}
