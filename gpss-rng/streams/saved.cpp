// A saved stream is its address and its count of draws, since any position can be reached by a jump:
//
//     mseq-stream 1 seed=1 stream=2 replication=0 draws=42 source=xoshiro256++
#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include <mseq/polynomial.hpp>
#include <mseq/stream.hpp>

namespace mseq::streams {
namespace {

class SavedReader {
public:
    explicit SavedReader(std::string_view text) : rest_(text) {}

    /// The next word, which must start with `key`, without the key.
    std::string_view field(std::string_view key) {
        const std::string_view text = word();
        if (!text.starts_with(key)) refuse(fmt::format("expected '{}'", key));
        return text.substr(key.size());
    }

    template <class Number>
    Number number(std::string_view key) {
        const std::string_view digits = field(key);
        Number value = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
        if (error != std::errc() || end != digits.data() + digits.size()) {
            refuse(fmt::format("'{}{:.30}' does not give a whole number in range", key, digits));
        }
        return value;
    }

    std::string_view word() {
        constexpr std::string_view blanks = " \t\r\n";
        rest_.remove_prefix(std::min(rest_.find_first_not_of(blanks), rest_.size()));
        const std::string_view text = rest_.substr(0, rest_.find_first_of(blanks));
        rest_.remove_prefix(text.size());
        return text;
    }

    [[noreturn]] static void refuse(std::string_view cause) {
        throw InputError(fmt::format("cannot restore the stream: {}", cause));
    }

private:
    std::string_view rest_;
};

}  // namespace

// The source comes last, so that a line cut short in the middle of a number is refused.
std::string Stream::save() const {
    if (source_.kind() == Source::Kind::replay) {
        throw InputError(
            fmt::format("cannot save a stream that replays {}: keep draws() instead", source_.name()));
    }
    return fmt::format("mseq-stream {} seed={} stream={} replication={} draws={} source={}", format_version,
                       address_.seed, address_.stream, address_.replication, draws(), source_.name());
}

Stream Stream::restore(std::string_view saved) {
    SavedReader reader(saved);
    if (reader.word() != "mseq-stream") SavedReader::refuse("expected 'mseq-stream'");
    if (const int version = reader.number<int>(""); version != format_version) {
        SavedReader::refuse(
            fmt::format("it has format {}, and this release reads {}", version, format_version));
    }
    Address address;
    address.seed = reader.number<std::uint64_t>("seed=");
    address.stream = reader.number<std::uint64_t>("stream=");
    address.replication = reader.number<std::uint32_t>("replication=");
    const auto draws = reader.number<std::uint64_t>("draws=");
    const std::string_view name = reader.field("source=");
    if (!reader.word().empty()) SavedReader::refuse("more text follows it");
    const bool is_default = name == Source().name();
    if (!is_default && !name.ends_with("+1"))
        SavedReader::refuse(fmt::format("unknown source '{:.30}'", name));
    Stream stream(is_default ? Source() : Source::plain_register(Polynomial::parse(name)), address);
    stream.discard(draws);
    return stream;
}

}  // namespace mseq::streams
