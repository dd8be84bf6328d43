// A verdict in words that a student could copy, and as JSON.
#pragma once

#include <string>
#include <vector>

#include <mseq/verdict.hpp>

#include "apps/present/document.hpp"
#include "apps/present/json.hpp"

namespace mseq::app {

/// Decimal digits; of a very long number, only the two ends and how many there are.
present::Text number_text(const Natural& number);

/// (x+1)^2(x^2+x+1), in full.
std::string product_string(const std::vector<Factor>& factors, Notation notation);

/// The verdict and its reasons as paragraphs, then the period as a field.
present::Document to_document(const Verdict& verdict);

/// [{`polynomial`, `degree`, `multiplicity`}]
present::Json to_json(const std::vector<Factor>& factors);

/// Adds `class`, `irreducible`, `period`, `factors` and the evidence to an object.
void describe_verdict(present::Json& object, const Verdict& verdict);

}  // namespace mseq::app
