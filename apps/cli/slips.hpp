#pragma once

#include <mseq/register.hpp>

namespace mseq::cli {

/// Writes a line to standard error for a mask that is primitive only in another spelling, and for a
/// standard's polynomial that this reading runs backwards.
void note_likely_slips(const ParsedRegister& parsed, const RegisterOptions& options);

}  // namespace mseq::cli
