// The traces of b, b^2, b^3, ... obey the recurrence of b's minimal polynomial, and Berlekamp's algorithm
// recovers it. The trace of a square equals that of its root, so only odd powers are computed and every
// second step is free. Each lane of a vector follows its own element.
#include "gf2/kernels/minimal.hpp"

#include "gf2/kernels/target.hpp"

HWY_BEFORE_NAMESPACE();
namespace mseq {
namespace {

using V = hn::Vec<ClmulTag>;
constexpr ClmulTag tag;
constexpr std::size_t lanes = hn::MaxLanes(tag);
/// Enough vectors in flight to hide the latency of a multiplication.
constexpr std::size_t vectors = 4;

HWY_INLINE V short_product(V a, V b) {
    return hn::InterleaveLower(tag, clmul_lower(a, b), clmul_upper(a, b));
}

HWY_INLINE V multiply(const SmallField& field, V a, V b) {
    const V product = short_product(a, b);
    const V estimate = short_product(hn::ShiftRightSame(product, field.degree), hn::Set(tag, field.inverse));
    return product ^
           short_product(hn::ShiftRightSame(estimate, field.degree), hn::Set(tag, field.polynomial));
}

HWY_INLINE V parity(V a) { return hn::PopulationCount(a) & hn::Set(tag, 1); }

struct Recovery {
    V power;
    V square;
    /// The traces so far, newest lowest.
    V window;
    V connection;
    V correction;
    V length;
};

/// Takes in the traces of the powers 2 * step and 2 * step + 1.
HWY_INLINE void advance(const SmallField& field, Recovery& state, int step) {
    // The newest trace so far is that of power 2 * step - 1, so the one of power `step` lies step - 1 bits
    // up.
    const V even = step == 0 ? hn::Zero(tag) : hn::ShiftRightSame(state.window, step - 1) & hn::Set(tag, 1);
    state.window = hn::ShiftLeft<2>(state.window) | hn::ShiftLeft<1>(even) |
                   parity(state.power & hn::Set(tag, field.traces));
    state.power = multiply(field, state.power, state.square);

    const auto wrong = parity(state.connection & state.window) != hn::Zero(tag);
    const V other_length = hn::Set(tag, 2 * static_cast<Word>(step) + 1) - state.length;
    const auto longer = hn::And(wrong, state.length < other_length);
    const V corrected = state.connection ^ hn::IfThenElseZero(wrong, state.correction);
    state.correction = hn::ShiftLeft<2>(hn::IfThenElse(longer, state.connection, state.correction));
    state.length = hn::IfThenElse(longer, other_length, state.length);
    state.connection = corrected;
}

void minimal_polynomials(const SmallField& field, Word factor, Word* elements, std::size_t count) {
    for (; count > 0; count -= HWY_MIN(count, vectors * lanes), elements += vectors * lanes) {
        Recovery states[vectors];
        for (std::size_t v = 0; v < vectors; ++v) {
            const V root = multiply(field, hn::LoadU(tag, elements + v * lanes), hn::Set(tag, factor));
            states[v] = {
                root,         multiply(field, root, root), hn::Zero(tag), hn::Set(tag, 1), hn::Set(tag, 2),
                hn::Zero(tag)};
        }
        for (int step = 0; step < field.degree; ++step) {
            for (Recovery& state : states) advance(field, state, step);
        }
        for (std::size_t v = 0; v < vectors; ++v) hn::StoreU(states[v].connection, tag, elements + v * lanes);
    }
}

}  // namespace
}  // namespace mseq
HWY_AFTER_NAMESPACE();

template <>
const mseq::MinimalKernels& mseq::compiled_kernels<mseq::MinimalKernels, mseq::this_kernel>() {
    static constexpr MinimalKernels table{minimal_polynomials};
    return table;
}
