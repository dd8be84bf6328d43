// The tables that worked sheets, worksheets and answer keys share.
#pragma once

#include <mseq/register.hpp>

#include <cstddef>

#include "apps/present/document.hpp"

namespace mseq::app {

/// The columns of a state table, in strips: the step, then each cell, or the whole state for a long register.
present::Table empty_state_table(std::size_t degree);

/// The first `rows` states, numbered from 1.
present::Table numbered_states(const Register& reg, std::size_t rows);

/// Each cycle on a row of its own. The register must be small.
present::Table cycle_table(const Register& reg);

}  // namespace mseq::app
