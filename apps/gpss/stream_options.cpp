#include "apps/gpss/stream_options.hpp"

#include <fmt/core.h>

#include <mseq/register.hpp>

#include "apps/cli/slips.hpp"
#include "apps/io/input.hpp"

namespace mseq::app {
namespace {

constexpr std::size_t max_uniforms_file = std::size_t{64} << 20;
constexpr std::string_view file_prefix = "file:";

}  // namespace

void StreamOptions::declare(cli::Command& command) {
    command.option(
        "--rng", "POLY|file:PATH", rng,
        "Draw from one plain register with this primitive characteristic polynomial, or replay the "
        "uniforms in a file (default: xoshiro256++)");
    command.option("--seed", "S", seed, "The seed, from 0 to 2^64-1 (default 1)");
}

streams::Source StreamOptions::source() const {
    if (!rng || *rng == streams::Source().name()) return {};
    if (rng->starts_with(file_prefix)) {
        const std::string path = rng->substr(file_prefix.size());
        if (path.empty())
            throw InputError("--rng file: needs the path of a file of uniforms after the colon");
        return streams::Source::replay_text(io::read_text(path, max_uniforms_file), path);
    }
    if (rng->find_first_of("./") != std::string::npos) {
        throw InputError(
            fmt::format("--rng takes a polynomial; for a file of uniforms, write file:{}", *rng));
    }
    const ParsedRegister parsed = parse_register(*rng);
    cli::note_likely_slips(parsed, {.reading = Reading::characteristic});  // there is no other reading here
    streams::Source source = streams::Source::plain_register(parsed.reg.polynomial);
    // Its exponential times are all 10^-16, so that a run with a timer would never end.
    if (parsed.reg.polynomial.degree() == 1)
        throw InputError("x+1 gives nothing but ones; --rng needs a polynomial of degree 2 or more");
    return source;
}

void AddressOptions::declare(cli::Command& command) {
    common.declare(command);
    command.option("--stream", "K", stream, "The stream's number (default 1)");
    command.option("--replication", "R", replication, "The replication, counted from 0 (default 0)");
}

streams::Stream AddressOptions::open() const {
    const streams::Source source = common.source();
    if (stream.value_or(1) != 1 && source.kind() != streams::Source::Kind::filtered) {
        throw InputError(fmt::format("--stream {}: with this --rng there is only stream 1", *stream));
    }
    return {source, {common.seed, stream.value_or(1), replication}};
}

}  // namespace mseq::app
