#pragma once

#include <vector>

#include <mseq/register.hpp>
#include <mseq/verdict.hpp>

#include "apps/present/document.hpp"
#include "apps/present/json.hpp"

namespace mseq::app {

using Cycle = std::vector<Bits>;

/// Every cycle of a small register, longest first. Each starts at its greatest state, or at the register's
/// own.
std::vector<Cycle> walk_cycles(const Register& reg);

/// The table of lengths and counts.
present::Document to_document(const std::vector<CycleCount>& cycles, std::size_t degree);
present::Json to_json(const std::vector<CycleCount>& cycles);

}  // namespace mseq::app
