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

/// In digits, or as 2^n-1 if that is shorter; "not known" if empty.
present::Text period_text(const std::optional<Natural>& period);
/// A decimal string, or null.
present::Json period_json(const std::optional<Natural>& period);

/// Adds fields: both polynomials, the recurrence, and the tapped cells or the Galois adders.
void describe_circuit(present::Document& document, const Register& reg);
/// The same, then the state and the output cell.
void describe_register(present::Document& document, const Register& reg);

/// Adds `polynomial` (the characteristic one), `feedback`, `degree` and `taps` to an object.
void describe_circuit(present::Json& object, const Register& reg);
/// The same, then `form`, `xnor`, `state`, `cell` and `inverted`.
void describe_register(present::Json& object, const Register& reg);

/// The same for the register that gives `sequence`; a constant one has the polynomial 1 and no state.
void describe_sequence(present::Json& object, const LinearSequence& sequence, Form form = Form::fibonacci,
                       std::size_t cell = 1);

/// The longest sequences that are worth setting one below another.
inline constexpr std::size_t most_aligned_bits = 1024;

struct AlignedRow {
    std::string label;
    Bits bits;
};

/// A listing of rows of one length, in as many bands as the page needs.
std::string aligned_rows(const std::vector<AlignedRow>& rows, std::size_t group = 0);
/// The digits with a blank after each `group` of them; none for 0.
std::string grouped_digits(const Bits& bits, std::size_t group);

}  // namespace mseq::app
