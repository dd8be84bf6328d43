// The sum modulo 2 of several registers.
#pragma once

#include <mseq/register.hpp>
#include <vector>

#include "apps/present/document.hpp"
#include "apps/present/json.hpp"

namespace mseq::app {

struct RegisterSum {
    /// Adds the outputs; `bits` stays empty.
    explicit RegisterSum(std::vector<Register> registers);

    std::vector<Register> terms;
    /// With its shortest recurrence, whose polynomial divides `product`.
    LinearSequence sum{Polynomial(1), {}};
    Polynomial product{1};
    std::optional<Natural> period;
    /// The stretch of the sum to show.
    Bits bits;
};

/// The rows one below another, then the period and the polynomial of the sum.
void add_sum(present::Document& document, const RegisterSum& result);

/// Describes each register first.
present::Document to_document(const RegisterSum& result);
present::Json to_json(const RegisterSum& result);

}  // namespace mseq::app
