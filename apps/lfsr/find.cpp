#include <fmt/core.h>

#include <bit>
#include <chrono>

#include <mseq/search.hpp>

#include "apps/cli/command.hpp"
#include "apps/io/console.hpp"
#include "apps/lfsr/effort_options.hpp"
#include "apps/lfsr/notation_option.hpp"
#include "apps/present/json.hpp"
#include "apps/present/progress.hpp"
#include "gf2/notation.hpp"

namespace mseq::app {
namespace {

/// One polynomial a line, bare or as a JSON object.
class Lines {
public:
    Lines(io::Output& output, const Search& search, Notation notation, bool json)
        : output_(output),
          notation_(notation),
          width_(words_for(search.degree + 1)),
          before_(json ? "{\"polynomial\":\"" : ""),
          after_(json ? "\"}\n" : "\n"),
          size_(written_size(search.degree, search.terms.value_or(search.degree + 1), notation)) {}

    void write(std::span<const Word> batch) {
        for (std::size_t at = 0; at < batch.size(); at += width_) {
            const std::span<const Word> words = batch.subspan(at, width_);
            output_.write(before_);
            if (size_ <= io::Output::capacity) {
                char* start = output_.reserve(size_);
                output_.advance(static_cast<std::size_t>(write_polynomial(start, words, notation_) - start));
            } else {
                output_.write(to_string(Polynomial::from_words({words.begin(), words.end()}), notation_));
            }
            after_.size() == 1 ? output_.put('\n') : output_.write(after_);
        }
        // A slow search shows each find as it comes.
        const auto now = std::chrono::steady_clock::now();
        if (now - flushed_ > std::chrono::milliseconds(50)) {
            output_.flush();
            flushed_ = now;
        }
    }

private:
    io::Output& output_;
    Notation notation_;
    std::size_t width_;
    std::string_view before_;
    std::string_view after_;
    std::size_t size_;
    std::chrono::steady_clock::time_point flushed_;
};

std::string none_exists(const Search& search) {
    const std::size_t terms = search.terms.value_or(0);
    const std::string shape =
        terms == 3 ? "trinomial" : fmt::format("polynomial with {} term{}", terms, terms == 1 ? "" : "s");
    const char* why =
        terms % 2 == 0 && terms > 0 && search.degree > 1 ? ": x+1 divides every one with an even number" : "";
    return fmt::format("lfsr: no {} {} of degree {} exists{}",
                       search.irreducible ? "irreducible" : "primitive", shape, search.degree, why);
}

}  // namespace

cli::Status find(cli::Command& command) {
    Search search;
    bool all = false;
    bool count = false;
    bool random = false;
    cli::Shard shard;
    Notation notation = Notation::text;
    EffortOptions effort;
    command.argument("N", search.degree, "The degree").required().range(1, max_degree);
    command.flag("--all", all, "List them all, not just the first");
    command.option("--limit", "K", search.limit, "List the first K").range(1, UINT64_MAX);
    command.flag("--count", count, "Print how many there are");
    command.option("--terms", "K", search.terms, "Only those with exactly K terms: 3 for trinomials");
    command.flag("--irreducible", search.irreducible, "All irreducible polynomials, primitive or not");
    command.flag("--random", random, "Draw them at random");
    command.option("--seed", "S", search.seed, "The seed for --random (default 1)");
    command.option("--shard", "I/N", shard, "Do part I of N of --all or --count");
    declare_notation(command, notation);
    effort.declare(command);
    command.formats({present::Format::text, present::Format::json});
    command.describe(
        "Polynomials come one to a line, ascending as masks. The exit status is 1 if none exists.");
    command.example("lfsr find 32", "The first primitive polynomial of degree 32");
    command.example("lfsr find 127 --terms 3 --all --notation taps",
                    "Every primitive trinomial, as tapped cells");
    command.example("lfsr find 256 --random --seed 7 --limit 5", "Five dense ones");
    command.parse();

    if (search.seed && !random) throw InputError("--seed needs --random");
    if (random && (count || (all && !search.limit)))
        throw InputError("--random goes with --limit K, not with --all or --count");
    if (random && !search.seed) search.seed = 1;
    if (!all && !count && !search.limit) search.limit = 1;
    if (shard.count > 1 && search.limit) {
        throw InputError(
            "--shard needs --all or --count, with no --limit: a shard cannot know which results come first");
    }
    search.shard = shard.index;
    search.shards = shard.count;
    search.effort = effort.read(search.degree);
    present::Progress progress("Searching");
    search.progress = [&](double fraction) { progress.update(fraction); };
    const bool json = command.format() == present::Format::json;

    if (count) {
        const std::string total = count_polynomials(search).to_string();
        if (json) {
            command.show(present::Json::object({{"degree", search.degree}, {"count", total}}));
        } else {
            command.output().write(total + "\n");
        }
        return cli::Status::done;
    }
    Lines lines(command.output(), search, notation, json);
    bool any = false;
    find_polynomials(search, [&](std::span<const Word> batch) {
        any = true;
        lines.write(batch);
    });
    // An empty shard proves nothing, and must not look like a failed job.
    if (any || search.shards > 1) return cli::Status::done;
    io::note(none_exists(search));
    return cli::Status::no;
}

}  // namespace mseq::app
