#pragma once

#include <mseq/polynomial.hpp>

#include "apps/cli/command.hpp"

namespace mseq::app {

inline void declare_notation(cli::Command& command, Notation& notation) {
    command.choice("--notation", notation,
                   {{"text", Notation::text},
                    {"exponents", Notation::exponents},
                    {"binary", Notation::binary},
                    {"octal", Notation::octal},
                    {"hex", Notation::hex},
                    {"crc", Notation::crc},
                    {"koopman", Notation::koopman},
                    {"taps", Notation::taps}},
                   "How to write polynomials (default text)");
}

}  // namespace mseq::app
