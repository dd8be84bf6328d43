#include "apps/cli/command.hpp"
#include "apps/lfsr/effort_options.hpp"
#include "apps/lfsr/register_options.hpp"
#include "apps/lfsr/register_report.hpp"
#include "apps/lfsr/verdict_report.hpp"

namespace mseq::app {

cli::Status phase(cli::Command& command) {
    using present::Json;
    using present::message;
    std::string text;
    std::string target_text;
    RegisterOptions options;
    EffortOptions effort;
    command.argument("POLY", text, "The polynomial").required();
    command.argument("STATE", target_text, "The state to reach, cell 1 first").required();
    declare_register_options(command, options, RegisterScope::state);
    effort.declare(command);
    command.formats({present::Format::text, present::Format::json});
    command.languages();
    command.describe(
        "This is the discrete logarithm. The exit status is 1 if the state is on another cycle, and 3 if the "
        "period has "
        "too large a prime factor.");
    command.example("lfsr phase \"x^5+x^2+1\" 11010", "Steps from 10000");
    command.example("lfsr phase prbs31 0x12345678", "How far into the pattern a state lies");
    command.parse();

    const Register reg = read_register(text, options).reg;
    const Bits target = parse_state(target_text, reg.degree());
    const auto steps = logarithm(reg.polynomial, state_residue(reg, reg.state), state_residue(reg, target),
                                 effort.read(reg.degree()));

    if (command.format() == present::Format::json) {
        Json object = Json::object();
        describe_register(object, reg);
        command.show(
            object.add("target", target.to_string()).add("steps", steps ? Json(steps->to_string()) : Json()));
    } else {
        present::Document document;
        describe_register(document, reg);
        document.field(message("phase.target"), bits_text(target));
        document.field(message("phase.steps"), steps ? steps->to_string() : message("phase.never"));
        command.show(document);
    }
    return steps ? cli::Status::done : cli::Status::no;
}

}  // namespace mseq::app
