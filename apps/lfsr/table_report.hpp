// The table of a register's states.
#pragma once

#include <cstdint>
#include <mseq/register.hpp>

#include "apps/io/output.hpp"
#include "apps/present/document.hpp"

namespace mseq::app {

struct StateTable {
    Register reg;
    /// There is one more row than this.
    std::uint64_t steps = 0;
    std::optional<Natural> period;
    /// The register of the other form with the same output, if it is to be shown.
    std::optional<Register> equivalent{};
};

/// The rows alone, numbered from 1, with a column for each cell. Long tables are streamed.
present::Table state_rows(const Register& reg, std::uint64_t steps);

present::Document to_document(const StateTable& table);
void write_json(const StateTable& table, io::Output& output);

}  // namespace mseq::app
