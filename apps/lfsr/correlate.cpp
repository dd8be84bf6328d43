#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <deque>

#include "apps/lfsr/correlation_report.hpp"
#include "apps/lfsr/sequence_argument.hpp"
#include "lfsr/fourier.hpp"

namespace mseq::app {
namespace {

using present::Document;
using present::Format;
using present::Json;
using present::message;

/// A report for reading lists no more rows than this unless --lags asks; CSV and JSON list all.
constexpr std::size_t most_listed_rows = 4096;

struct Inputs {
    std::deque<Sequence> sequences;
    std::vector<Bits> bits;

    Document document() const {
        Document result;
        for (std::size_t i = 0; i < bits.size(); ++i) {
            if (bits.size() > 1) result.heading(message("correlation.sequence", i + 1), 2);
            sequences[i].describe(result);
            result.field(message("stats.length"), bits[i].size());
        }
        return result;
    }

    Json json() const {
        Json described = Json::array();
        for (std::size_t i = 0; i < bits.size(); ++i) {
            Json object = Json::object({{"length", bits[i].size()}});
            sequences[i].describe(object);
            described.push(object);
        }
        return Json::object({{"sequences", described}});
    }
};

void add_rows(Document& document, present::Table table, std::size_t rows, bool asked,
              const cli::Command& command) {
    if (rows <= most_listed_rows || asked || command.format() == Format::csv) {
        document.table(std::move(table));
    } else {
        document.paragraph(message("correlation.rows_left_out", rows));
    }
}

template <class Values>
void write_values(cli::Command& command, const Json& head, std::string_view key, const Values& values) {
    present::JsonStream stream(head, key, command.output());
    for (const auto value : values) {
        if constexpr (std::is_integral_v<decltype(value)>) {
            stream.push_integer(value);
        } else {
            stream.push_real(value);
        }
    }
    stream.finish();
}

void show_spectrum(cli::Command& command, const Inputs& inputs) {
    if (inputs.bits.size() > 1) throw InputError("--spectrum takes one sequence");
    const std::size_t length = inputs.bits.front().size();
    const std::vector<double> power = power_spectrum(inputs.bits.front());
    if (command.format() == Format::json) return write_values(command, inputs.json(), "spectrum", power);
    Document document = inputs.document();
    document.heading(message("spectrum.heading"), 2);
    document.figure(spectrum_plot(power, length));
    add_rows(document, spectrum_table(power, length), power.size(), false, command);
    command.show(document);
}

// The largest magnitude, at the earliest lag; an autocorrelation's own peak and negative lags are left out.
std::optional<std::pair<std::int64_t, std::int32_t>> find_peak(const Lags& lags, bool is_auto) {
    const auto searched = lags.values.subspan(is_auto ? static_cast<std::size_t>(1 - lags.first) : 0);
    if (searched.empty()) return {};
    const auto peak =
        std::ranges::max_element(searched, {}, [](std::int32_t value) { return std::abs(value); });
    return std::pair(lags.first + (&*peak - lags.values.data()), *peak);
}

Lags limited(const Lags& lags, std::optional<std::uint32_t> reach) {
    if (!reach) return lags;
    const std::int64_t first = std::max(lags.first, -std::int64_t{*reach});
    const auto values = lags.values.subspan(static_cast<std::size_t>(first - lags.first));
    return {values.first(std::min(values.size(), static_cast<std::size_t>(*reach - first + 1))), first,
            lags.scale};
}

void show_correlation(cli::Command& command, const Inputs& inputs, bool aperiodic,
                      std::optional<std::uint32_t> reach) {
    const Bits& a = inputs.bits.front();
    const Bits& b = inputs.bits.back();
    const bool is_auto = inputs.bits.size() == 1;
    if (!aperiodic && a.size() != b.size()) {
        throw InputError(fmt::format(
            "a periodic correlation needs equal lengths, not {} and {}; give --bits N or --aperiodic",
            a.size(), b.size()));
    }
    const Correlation values = aperiodic ? aperiodic_correlation(a, b) : periodic_correlation(a, b);
    const Lags all{values, aperiodic ? 1 - static_cast<std::int64_t>(a.size()) : 0,
                   static_cast<double>(std::min(a.size(), b.size()))};
    const Lags shown = limited(all, reach);
    const auto peak = find_peak(all, is_auto);

    if (command.format() == Format::json) {
        Json head = inputs.json().add("periodic", !aperiodic);
        head.add("peak", peak ? Json::object({{"lag", peak->first},
                                              {"value", peak->second},
                                              {"normalised", peak->second / all.scale}})
                              : Json());
        if (aperiodic && is_auto) add_sidelobes(head, sidelobes(values));
        head.add("scale", std::min(a.size(), b.size())).add("first_lag", shown.first);
        return write_values(command, head, "values", shown.values);
    }
    const present::Text heading =
        aperiodic ? (is_auto ? message("correlation.aperiodic_auto") : message("correlation.aperiodic_cross"))
                  : (is_auto ? message("correlation.periodic_auto") : message("correlation.periodic_cross"));
    Document document = inputs.document();
    document.heading(heading, 2);
    if (peak) {
        document.field(is_auto ? message("correlation.largest_off_peak") : message("correlation.largest"),
                       message("correlation.value_at", peak->second,
                               present::fixed(peak->second / all.scale, 6), peak->first));
    }
    if (aperiodic && is_auto) add_sidelobes(document, sidelobes(values));
    if (command.format() != Format::text && command.format() != Format::csv) {
        document.figure(aperiodic || reach ? lag_plot(shown, heading)
                                           : periodic_plot(values, all.scale, heading));
    }
    add_rows(document, lag_table(shown), shown.values.size(), reach.has_value(), command);
    command.show(document);
}

}  // namespace

cli::Status correlate(cli::Command& command) {
    std::vector<std::string> texts;
    SequenceOptions options;
    bool aperiodic = false;
    bool spectrum = false;
    std::optional<std::uint32_t> reach;
    command.argument("SEQUENCE", texts, "One for its autocorrelation, or two for their cross-correlation")
        .required();
    command.flag("--aperiodic", aperiodic, "Compare only the bits that overlap; the lengths may differ");
    command.flag("--spectrum", spectrum, "The power spectrum in place of the correlation");
    command.option("--lags", "K", reach, "List only the lags up to K");
    command.describe("The value at lag k is the agreements less the disagreements of a[t] and b[t+k].");
    options.declare(command);
    command.formats({Format::text, Format::json, Format::csv, Format::svg, Format::markdown, Format::html,
                     Format::latex});
    command.languages();
    command.example("lfsr correlate gps-ca:1 gps-ca:2 -o cross.svg", "A plot of the cross-correlation");
    command.example("lfsr correlate bits:1111100110101 --aperiodic", "The sidelobes of a Barker code");
    command.example("lfsr correlate prbs7 capture.txt --aperiodic --lags 0",
                    "Where a pattern lies in a capture");
    command.parse();

    if (texts.size() > 2) throw InputError("give one sequence or two");
    Inputs inputs;
    for (const std::string& text : texts) {
        Sequence& sequence = inputs.sequences.emplace_back(text, options, max_correlation_bits,
                                                           inputs.bits.size(), texts.size());
        // The least that any method needs; the one that is chosen checks again.
        inputs.bits.push_back(sequence.read_all("the correlation", 8));
    }
    spectrum ? show_spectrum(command, inputs) : show_correlation(command, inputs, aperiodic, reach);
    return cli::Status::done;
}

}  // namespace mseq::app
