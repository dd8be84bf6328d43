// GPSS text: listed, compiled and, if it is a model, run for a while, both with the scheduler's shortcuts
// and, observed, without them. Seed it with tests/models and data/models.
#include <cstdint>
#include <cstdlib>
#include <mseq/gpss.hpp>

namespace {

using namespace mseq::gpss;

/// The times and block counts of each report; nothing if the run stopped early.
std::vector<double> outcome(const Model& model, bool is_observed) {
    RunOptions options;
    options.limits = {100, 400, 800};
    options.plots = is_observed;
    options.trace = [](const TraceEvent&) {};
    options.keep_going = [calls = 0](double) mutable { return ++calls < 20; };
    std::vector<double> numbers;
    try {
        for (const Report& report : run(model, options).reports) {
            numbers.push_back(report.end_time);
            for (const BlockRow& block : report.blocks) {
                if (block.current < 0) std::abort();
                numbers.insert(numbers.end(),
                               {static_cast<double>(block.entries), static_cast<double>(block.current)});
            }
        }
    } catch (const RunError&) {
    }
    return numbers;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const ModelText text{"model", std::string(data, data + size)};
    ModelOptions options;
    options.clock = size % 4 == 0 ? Clock::integer : Clock::real;
    options.include = [](const std::string&) { return "ADVANCE 1\nINCLUDE other"; };
    if (size % 5 == 0) options.start = 20;
    try {
        list_model(text);
        const Model model(text, options);
        if (model.blocks().empty()) return 0;
        const std::vector<double> plain = outcome(model, false);
        const std::vector<double> observed = outcome(model, true);
        if (!plain.empty() && !observed.empty() && plain != observed) std::abort();
    } catch (const mseq::Error&) {
    }
    return 0;
}
