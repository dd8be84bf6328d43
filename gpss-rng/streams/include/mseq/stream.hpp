// Random streams that repeat exactly: the same seed gives the same numbers on every CPU and in every release.
#pragma once

#include <mseq/error.hpp>

#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mseq {
class Polynomial;
}

namespace mseq::streams {

/// The version of the words, uniforms, variates and saved states. What a version gives never changes.
inline constexpr int format_version = 1;

inline constexpr std::uint64_t default_seed = 1;

/// Picks one stream. Under one seed, the default source's streams and replications never overlap.
struct Address {
    std::uint64_t seed = default_seed;
    std::uint64_t stream = 1;
    std::uint32_t replication = 0;

    bool operator==(const Address&) const = default;
};

/// A stream of given uniforms was asked for one more than it has.
class ExhaustedError : public Error {
public:
    using Error::Error;
};

/// Whether the draws of a run used some bits twice.
enum class Reuse : std::uint8_t {
    none,
    overlapped,  ///< It ran into the stretch of another replication.
    wrapped,     ///< It went round the register's cycle.
};

class Feed;
class Origin;

/// Where numbers come from. Immutable, cheap to copy, and safe to share between threads.
class Source {
public:
    enum class Kind : std::uint8_t { filtered, plain_register, replay };

    /// The default: the degree-256 register of xoshiro256++ behind its nonlinear filter, in eight lanes.
    Source() = default;

    /// One unfiltered register, 64 bits a draw, for seeing what a poor generator does. It has one stream for
    /// each seed and replication. Throws InputError, with the verdict, unless the polynomial is primitive.
    static Source plain_register(const Polynomial& characteristic);

    /// Replays uniforms from [0, 1), in order, at every address. `name` stands for them in messages.
    static Source replay(std::vector<double> uniforms, std::string name);

    /// The same from text: decimal fractions between blanks, semicolons or commas; `# ` starts a comment.
    static Source replay_text(std::string_view text, std::string name);

    [[nodiscard]] Kind kind() const;

    /// "xoshiro256++", the plain register's characteristic polynomial, or the name of the given uniforms.
    [[nodiscard]] std::string name() const;

    /// What `draws` draws by one of `replications` replications use twice. Only a plain register is so short.
    [[nodiscard]] Reuse reuse(std::uint64_t draws, std::uint32_t replication,
                              std::uint64_t replications) const;

    /// For the library's own use.
    [[nodiscard]] const Origin& origin() const;

private:
    explicit Source(std::shared_ptr<const Origin> origin) : origin_(std::move(origin)) {}

    std::shared_ptr<const Origin> origin_;  // null for the default
};

/// A sequence of draws, and a std::uniform_random_bit_generator. Every kind of draw, single or in bulk, takes
/// the next 64-bit word of the same sequence. Use a stream from one thread at a time.
class Stream {
public:
    using result_type = std::uint64_t;

    explicit Stream(std::uint64_t seed = default_seed, std::uint64_t stream = 1,
                    std::uint32_t replication = 0);
    Stream(Source source, Address address);
    Stream(const Stream& other);
    Stream& operator=(const Stream& other);
    ~Stream();

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return std::numeric_limits<result_type>::max(); }

    /// The next word, w.
    result_type operator()() {
        if (cursor_ >= words_end_) [[unlikely]] {
            refill();
        }
        return words_[cursor_++];
    }

    /// u = ((w >> 12) + 0.5) / 2^52: never 0 or 1.
    double uniform() {
        if (cursor_ >= words_end_) [[unlikely]] {
            refill();
        }
        return uniforms_[cursor_++];
    }

    /// floor(count * u): a whole number below `count`, which is from 1 to 2^53. Its bias is under count /
    /// 2^52.
    std::uint64_t below(std::uint64_t count) {
        const double u = uniform();
        const auto size = static_cast<double>(count);
        const auto value = static_cast<std::int64_t>(size * u);
        // 100 * 0.57 rounds to just under 57, but a given 0.57 means 57 / 100.
        return static_cast<std::uint64_t>(static_cast<double>(value + 1) / size <= u ? value + 1 : value);
    }

    /// -ln u: exponential with mean 1.
    double exponential() {
        if (cursor_ >= exponentials_end_) [[unlikely]] {
            refill_exponentials();
        }
        return exponentials_[cursor_++];
    }

    /// The quantile of u: normal with mean 0 and deviation 1.
    double normal() {
        if (cursor_ >= normals_end_) [[unlikely]] {
            refill_normals();
        }
        return normals_[cursor_++];
    }

    void fill(std::span<std::uint64_t> words);
    void fill_uniform(std::span<double> values);
    void fill_exponential(std::span<double> values);
    void fill_normal(std::span<double> values);

    /// Skips `count` draws in logarithmic time. Throws LimitError rather than pass 2^63 draws in all.
    void discard(std::uint64_t count);

    /// The draws taken or skipped so far.
    [[nodiscard]] std::uint64_t draws() const { return block_start_ + cursor_; }
    [[nodiscard]] const Address& address() const { return address_; }
    [[nodiscard]] const Source& source() const { return source_; }

    /// One line of text from which `restore` continues. Throws InputError for a stream of given uniforms.
    [[nodiscard]] std::string save() const;
    static Stream restore(std::string_view saved);

    /// True if both stand at the same draw of the same stream.
    bool operator==(const Stream& other) const;

private:
    static constexpr std::uint32_t block = 128;

    void seek(std::uint64_t draw);
    void refill();
    void refill_exponentials();
    void refill_normals();
    template <class Value, class Generate>
    void fill_with(std::span<Value> values, Value (Stream::*draw)(), const std::array<Value, block>& buffer,
                   Generate generate);

    // One cursor runs over four views of a block of draws; the dear ones are computed when first asked for.
    std::uint32_t cursor_ = 0;
    std::uint32_t words_end_ = 0;
    std::uint32_t exponentials_end_ = 0;
    std::uint32_t normals_end_ = 0;
    std::uint64_t block_start_ = 0;
    Source source_;
    Address address_;
    std::unique_ptr<Feed> feed_;  // opened by the first draw
    alignas(64) std::array<std::uint64_t, block> words_;
    std::array<double, block> uniforms_;
    std::array<double, block> exponentials_;
    std::array<double, block> normals_;
};

/// The draws that one run took from one stream.
struct Usage {
    enum class Owner : std::uint8_t {
        numbered,  ///< Stream `number`, named by the model.
        block,     ///< The stream of block `number`.
        shared,    ///< The only stream of a plain register or of given uniforms.
    };
    Owner owner = Owner::numbered;
    std::uint64_t number = 0;
    std::uint64_t draws = 0;
    Reuse reuse = Reuse::none;
};

/// All the streams of one replication of a model. A stream opens when first asked for, and references to it
/// stay valid for the life of the set. Unless the source is the default, all of them are one stream.
class StreamSet {
public:
    /// `replications` is the size of the whole experiment, and serves only to detect overlaps.
    StreamSet(Source source, std::uint64_t seed, std::uint32_t replication = 0,
              std::uint64_t replications = 1);

    /// Stream `number`, below 2^63. Throws LimitError past `max_streams` open streams.
    Stream& numbered(std::uint64_t number);

    /// The block's own stream, under the seed of stream 1.
    Stream& of_block(std::uint64_t block);

    /// RMULT: restarts a numbered stream under `value` mixed with the seed; stream 1 takes the blocks'
    /// streams with it. A plain register restarts under all the values given so far; given uniforms just go
    /// on.
    void reseed(std::uint64_t number, std::uint64_t value);

    /// The streams that were drawn from, numbered ones first, each kind ascending.
    [[nodiscard]] std::vector<Usage> usage() const;

    static constexpr std::size_t max_streams = 100'000;

private:
    struct Entry {
        Stream stream;
        std::uint64_t earlier_draws = 0;  // before the last reseeding
        std::uint64_t longest_stretch = 0;
    };

    Stream& open(std::uint64_t stream);
    [[nodiscard]] Address address_of(std::uint64_t stream) const;

    Source source_;
    std::uint64_t seed_;
    std::uint32_t replication_;
    std::uint64_t replications_;
    std::map<std::uint64_t, std::uint64_t> reseeds_;
    std::map<std::uint64_t, Entry> entries_;
};

}  // namespace mseq::streams
