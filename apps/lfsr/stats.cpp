#include "apps/lfsr/sequence_argument.hpp"
#include "apps/lfsr/stats_report.hpp"
#include "apps/lfsr/watched_source.hpp"

namespace mseq::app {

cli::Status stats(cli::Command& command) {
    using present::Format;
    constexpr std::uint64_t longest_period = std::uint64_t{1} << 36;
    std::string text;
    SequenceOptions input;
    SurveyOptions options;
    Statistics result;
    bool periodic = false;
    bool aperiodic = false;
    command.argument("SEQUENCE", text, "The bits to measure").required();
    command.option("--delay", "D", options.delay, "The delay for shift-and-add (default 1)");
    command.flag("--periodic", periodic,
                 "Join the last run to the first, as is done for whole periods of a register");
    command.flag("--aperiodic", aperiodic, "Never join them");
    command.flag("--profile", result.with_profile, "List and plot the linear complexity of every prefix");
    command.flag("--all", options.everything,
                 "Measure everything, even where a long sequence makes that slow");
    input.declare(command);
    command.formats({Format::text, Format::json, Format::markdown, Format::html, Format::latex, Format::csv,
                     Format::svg});
    command.languages();
    command.example("lfsr stats \"x^4+x^3+1\"", "One period of a register, beside theory");
    command.example("lfsr stats capture.bin --format json", "A file of any length");
    command.example("lfsr stats prbs7 -o prbs7.svg", "Plots of the runs and the autocorrelation");
    command.parse();

    if (periodic && aperiodic) throw InputError("give either --periodic or --aperiodic");
    Sequence sequence(text, input, longest_period);
    options.length = sequence.length();
    if (periodic || aperiodic || sequence.reg() != nullptr) {
        options.ends = periodic || (sequence.is_whole_periods() && !aperiodic) ? Ends::joined : Ends::open;
    }
    WatchedSource watched(sequence, "Counting", options.length);
    result.survey = survey(watched, options);
    result.inverted = sequence.reg() != nullptr && sequence.reg()->xnor != sequence.reg()->inverted;

    if (command.format() == Format::json) {
        present::Json object = present::Json::object();
        sequence.describe(object);
        add_statistics(object, result);
        command.show(object);
    } else {
        present::Document document;
        sequence.describe(document);
        add_statistics(document, result);
        command.show(document);
    }
    return cli::Status::done;
}

}  // namespace mseq::app
