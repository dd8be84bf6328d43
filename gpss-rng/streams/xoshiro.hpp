// The default source: where its streams lie on the cycle of the xoshiro256 register.
#pragma once

#include <mseq/modulus.hpp>
#include <mseq/natural.hpp>

#include "gpss-rng/streams/kernel.hpp"
#include "gpss-rng/streams/origin.hpp"

namespace mseq::streams {

class Xoshiro final : public Origin {
public:
    Xoshiro();

    [[nodiscard]] Source::Kind kind() const override { return Source::Kind::filtered; }
    [[nodiscard]] std::string name() const override { return "xoshiro256++"; }
    [[nodiscard]] std::unique_ptr<Feed> open(const Address& address, std::uint64_t draw) const override;

    /// The states of the lanes before that draw.
    [[nodiscard]] Lanes states(const Address& address, std::uint64_t draw) const;

    /// The polynomial that jumps are computed with.
    const Modulus modulus;
    /// In steps of the register.
    const Natural lane_spacing;
    const Natural replication_spacing;
    const Natural stream_spacing;

private:
    Polynomial lane_jump_;
};

const Xoshiro& xoshiro();

}  // namespace mseq::streams
