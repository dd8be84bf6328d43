// The options that turn a POLY argument into a register, for every command.
#pragma once

#include <mseq/register.hpp>

#include <cstdint>
#include <string_view>

#include "apps/cli/command.hpp"

namespace mseq::app {

/// How much of a register matters to a command. Each includes the options of those before it.
enum class RegisterScope : std::uint8_t {
    polynomial,  ///< --reading
    circuit,     ///< --form, --xnor
    state,       ///< --state
    output,      ///< --cell, --invert
};

void declare_register_options(cli::Command& command, RegisterOptions& options, RegisterScope scope);

/// Whether the user gave any of them.
bool any_given(const RegisterOptions& options);

/// `parse_register`, with a line on standard error for a likely slip. It does not validate the register.
ParsedRegister read_poly(std::string_view text, const RegisterOptions& options);

/// `read_poly`, then `validate`: for commands that run the register.
ParsedRegister read_register(std::string_view text, const RegisterOptions& options);

}  // namespace mseq::app
