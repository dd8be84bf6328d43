// Joins the language to the streams' distributions, and a model to its engine.
#include <mseq/variates.hpp>

#include "gpss-rng/language/text.hpp"
#include "gpss-rng/runtime/engine.hpp"

namespace mseq::gpss {
namespace {

std::vector<Procedure> distributions() {
    std::vector<Procedure> procedures;
    for (const streams::Distribution& distribution : streams::distributions()) {
        procedures.push_back({distribution.name, {}, [&distribution](std::span<const double> arguments) {
                                  distribution.check(arguments);
                              }});
        for (const streams::Parameter& parameter : distribution.parameters)
            procedures.back().parameters.push_back(parameter.name);
    }
    return procedures;
}

/// The blocks other than the following one that the text shows a transaction may go to.
std::vector<std::uint32_t> jumps_of(const Program& program, const Instruction& block) {
    std::vector<std::uint32_t> jumps;
    if (block.verb == Verb::match || block.verb == Verb::execute) return jumps;
    for (std::size_t i = block.verb == Verb::gate ? 1 : 0; i < max_operands; ++i) {
        const std::uint32_t target =
            block.operands[i].role == Role::block ? program.destination(block.operands[i]) : 0;
        if (target != 0) jumps.push_back(target);
    }
    const Word mode = block.verb == Verb::transfer ? block.operands[A].word : Word::none;
    if ((mode == Word::all || mode == Word::pick) && jumps.size() == 2) {
        const auto step =
            static_cast<std::uint32_t>(std::clamp(program.constant(block.operands[D]).value_or(1), 1.0, 1e6));
        const std::uint32_t last = jumps.back();
        jumps.pop_back();
        while (jumps.back() + step <= last) jumps.push_back(jumps.back() + step);
    }
    return jumps;
}

}  // namespace

Model::Model(const ModelText& text, const ModelOptions& options)
    : program_(compile(text, options, distributions())) {}

std::vector<BlockInfo> Model::blocks() const {
    std::vector<BlockInfo> blocks;
    for (const Instruction& block : program_->blocks) {
        const Statement& statement = *block.statement;
        std::string_view comment = statement.comment;
        take_while(comment, [](char c) { return c == ';' || c == '*' || is_blank(c); });
        blocks.push_back({upper(statement.label), std::string(statement.verb->name), operand_text(statement),
                          std::string(comment), statement.line.number, goes_on(block),
                          jumps_of(*program_, block)});
    }
    return blocks;
}

const std::vector<Diagnostic>& Model::warnings() const { return program_->warnings; }

bool Model::has_start() const { return program_->has(Verb::start) || program_->blocks.empty(); }

RunError::RunError(Failure failure, Run so_far)
    : Error(summarize(failure.diagnostic)),
      failure_(std::make_shared<const Failure>(std::move(failure))),
      so_far_(std::make_shared<const Run>(std::move(so_far))) {}

Run run(const Model& model, const RunOptions& options) {
    require_start(model);
    return Engine(model.program(), options, std::uint64_t{options.replication} + 1).run();
}

void require_start(const Model& model) {
    if (!model.has_start())
        throw InputError(model.program().store.front() +
                         ": nothing says how long to run: the model has no START and no timer segment");
}

}  // namespace mseq::gpss
