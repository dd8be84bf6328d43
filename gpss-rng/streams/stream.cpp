// A stream's buffers. They hold one block of draws, which starts at a multiple of the block size; the feed
// stands at the block after it. A stream with no feed has only a position, so that opening, copying and
// skipping cost nothing until the next draw.
#include <algorithm>
#include <utility>

#include <fmt/core.h>
#include <mseq/stream.hpp>

#include "gpss-rng/streams/kernel.hpp"
#include "gpss-rng/streams/origin.hpp"
#include "gpss-rng/streams/xoshiro.hpp"

namespace mseq::streams {
namespace {

constexpr std::uint64_t max_draws = std::uint64_t{1} << 63;
/// Up to this many draws are quicker to generate than to jump over.
constexpr std::uint64_t short_skip = 8192;
/// A bulk fill makes this many uniforms at a time, so that they are still in cache to be transformed.
constexpr std::size_t bulk_size = 2048;

}  // namespace

const Origin& Source::origin() const { return origin_ ? *origin_ : xoshiro(); }
Source::Kind Source::kind() const { return origin().kind(); }
std::string Source::name() const { return origin().name(); }

Reuse Source::reuse(std::uint64_t draws, std::uint32_t replication, std::uint64_t replications) const {
    return origin().reuse(draws, replication, replications);
}

Stream::Stream(std::uint64_t seed, std::uint64_t stream, std::uint32_t replication)
    : Stream(Source(), {seed, stream, replication}) {}

// NOLINTNEXTLINE(*-member-init): the buffers are written before they are read
Stream::Stream(Source source, Address address) : source_(std::move(source)), address_(address) {}

Stream::Stream(const Stream& other) : Stream(other.source_, other.address_) { seek(other.draws()); }

Stream& Stream::operator=(const Stream& other) {
    if (this != &other) {
        seek(other.draws());
        source_ = other.source_;
        address_ = other.address_;
    }
    return *this;
}

Stream::~Stream() = default;

bool Stream::operator==(const Stream& other) const {
    const bool same_source =
        &source_.origin() == &other.source_.origin() ||
        (source_.kind() == Source::Kind::plain_register && other.source_.kind() == source_.kind() &&
         other.source_.name() == source_.name());
    return same_source && address_ == other.address_ && draws() == other.draws();
}

void Stream::seek(std::uint64_t draw) {
    feed_.reset();
    cursor_ = static_cast<std::uint32_t>(draw % block);
    block_start_ = draw - cursor_;
    words_end_ = exponentials_end_ = normals_end_ = 0;
}

void Stream::discard(std::uint64_t count) {
    if (count > max_draws || draws() > max_draws - count) {
        throw LimitError(fmt::format("cannot skip {} draws after {}: a stream has 2^63", count, draws()));
    }
    if (!feed_ || count > short_skip) {
        seek(draws() + count);
        return;
    }
    while (count > block - cursor_) {
        count -= block - cursor_;
        cursor_ = block;
        refill();
    }
    cursor_ += static_cast<std::uint32_t>(count);
}

void Stream::refill() {
    if (cursor_ == block) {
        block_start_ += block;
        cursor_ = words_end_ = exponentials_end_ = normals_end_ = 0;
    }
    if (words_end_ == 0) {
        if (!feed_) feed_ = source_.origin().open(address_, block_start_);
        words_end_ = static_cast<std::uint32_t>(feed_->next(words_.data(), uniforms_.data(), block));
    }
    if (cursor_ >= words_end_) {
        throw ExhaustedError(
            fmt::format("{} has run out of uniforms: draw {} needs one more", source_.name(), draws() + 1));
    }
}

void Stream::refill_exponentials() {
    refill();
    kernels<QuantileKernels>().exponentials(uniforms_.data(), exponentials_.data(), block);
    exponentials_end_ = words_end_;
}

void Stream::refill_normals() {
    refill();
    kernels<QuantileKernels>().normals(uniforms_.data(), normals_.data(), block);
    normals_end_ = words_end_;
}

template <class Value, class Generate>
void Stream::fill_with(std::span<Value> values, Value (Stream::*draw)(),
                       const std::array<Value, block>& buffer, Generate generate) {
    const bool endless = source_.kind() != Source::Kind::replay;
    while (!values.empty()) {
        std::size_t count = 0;
        if (endless && cursor_ == block && values.size() >= block) {
            count = std::min(values.size() / block * block, bulk_size);
            generate(values.data(), count);
            block_start_ += count;
        } else {
            (this->*draw)();  // makes the buffer ready
            --cursor_;
            count = std::min<std::size_t>(values.size(), words_end_ - cursor_);
            std::copy_n(buffer.data() + cursor_, count, values.data());
            cursor_ += static_cast<std::uint32_t>(count);
        }
        values = values.subspan(count);
    }
}

void Stream::fill(std::span<std::uint64_t> words) {
    fill_with(words, &Stream::operator(), words_,
              [this](std::uint64_t* out, std::size_t count) { feed_->next(out, nullptr, count); });
}

void Stream::fill_uniform(std::span<double> values) {
    fill_with(values, &Stream::uniform, uniforms_,
              [this](double* out, std::size_t count) { feed_->next(nullptr, out, count); });
}

void Stream::fill_exponential(std::span<double> values) {
    fill_with(values, &Stream::exponential, exponentials_, [this](double* out, std::size_t count) {
        feed_->next(nullptr, out, count);
        kernels<QuantileKernels>().exponentials(out, out, count);
    });
}

void Stream::fill_normal(std::span<double> values) {
    fill_with(values, &Stream::normal, normals_, [this](double* out, std::size_t count) {
        feed_->next(nullptr, out, count);
        kernels<QuantileKernels>().normals(out, out, count);
    });
}

}  // namespace mseq::streams
