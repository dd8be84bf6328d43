// A program as a table of commands, and the `main` that both programs share.
#pragma once

#include <span>
#include <string_view>

#include "apps/cli/command.hpp"

namespace mseq::cli {

struct Entry {
    std::string_view name;  ///< two words for a nested command: "rng verify"
    std::string_view summary;
    Status (*run)(Command&);
};

struct Program {
    std::string_view name;
    std::string_view summary;
    std::string_view description;
    std::span<const std::pair<std::string_view, std::string_view>> examples;  ///< a line and its purpose
    std::span<const Entry> commands;
};

/// Runs the command that the arguments name, reports any error on standard error, and returns the exit
/// status.
int run(const Program& program, int argc, const char* const* argv);

}  // namespace mseq::cli
