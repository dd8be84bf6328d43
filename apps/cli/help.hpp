// The two views of the same declarations: --help and the man page.
#pragma once

#include <span>
#include <string>

#include "apps/cli/program.hpp"

namespace mseq::cli {

inline constexpr std::string_view exit_statuses =
    "Exit status: 0 done or yes, 1 no, 2 bad input or a failed run, 3 undecided.";

/// "lfsr sum POLY... [options]"
std::string synopsis(const Usage& usage);
/// "-o, --output FILE"
std::string heading(const Option& option);

std::string help(const Usage& usage);
/// Lists the commands whose names start with `prefix`.
std::string help(const Program& program, std::string_view prefix);

/// In roff, with a section for each of `commands`.
std::string man_page(const Program& program, std::span<const Usage> commands, std::string_view version);

}  // namespace mseq::cli
