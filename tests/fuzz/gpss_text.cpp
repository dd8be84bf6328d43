// GPSS text: listed, compiled and, if it is a model, run for a while. Seed it with tests/models and
// data/models.
#include <cstdint>
#include <cstdlib>
#include <mseq/gpss.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace mseq::gpss;
    const ModelText text{"model", std::string(data, data + size)};
    ModelOptions model_options;
    model_options.clock = size % 4 == 0 ? Clock::integer : Clock::real;
    model_options.include = [](const std::string&) { return "ADVANCE 1\nINCLUDE other"; };
    if (size % 5 == 0) model_options.start = 20;
    RunOptions options;
    options.limits = {100, 400, 800};
    options.plots = options.trace_all = size % 3 == 0;
    options.trace = [](const TraceEvent&) {};
    options.keep_going = [calls = 0](double) mutable { return ++calls < 20; };
    try {
        list_model(text);
        const Model model(text, model_options);
        if (model.blocks().empty()) return 0;
        for (const Report& report : run(model, options).reports) {
            for (const BlockRow& block : report.blocks) {
                if (block.current < 0) std::abort();
            }
        }
    } catch (const mseq::Error&) {
    }
    return 0;
}
