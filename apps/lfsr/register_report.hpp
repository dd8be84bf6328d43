// How every report describes a register, so that its reading is never in doubt.
#pragma once

#include <mseq/register.hpp>

#include "apps/present/document.hpp"
#include "apps/present/json.hpp"

namespace mseq::app {

/// The polynomial as a formula; past 200 terms, only its two ends.
present::Text polynomial_text(const Polynomial& f);
/// s[t+5] = s[t+2] + s[t], shortened likewise.
present::Text recurrence_text(const Polynomial& characteristic);
/// The digits in a fixed-width font; past 256, only the first ones.
present::Text bits_text(const Bits& bits);

/// Adds fields: both polynomials, the recurrence, and the tapped cells or the Galois adders.
void describe_circuit(present::Document& document, const Register& reg);
/// The same, then the state and the output cell.
void describe_register(present::Document& document, const Register& reg);

/// Adds `polynomial` (the characteristic one), `feedback`, `degree` and `taps` to an object.
void describe_circuit(present::Json& object, const Register& reg);
/// The same, then `form`, `xnor`, `state`, `cell` and `inverted`.
void describe_register(present::Json& object, const Register& reg);

}  // namespace mseq::app
