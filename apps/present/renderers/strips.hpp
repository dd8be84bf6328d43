// Sets a long, narrow table in strips side by side, as a book does.
#pragma once

#include <vector>

#include "apps/present/table.hpp"

namespace mseq::present {

/// About how many pixels the table takes on a page.
double estimated_width(const Table& table, Language language);

/// The table itself, unless it asks to be wrapped. Then, tables of half a page each, whose columns are the
/// original ones repeated; the rows run down each strip in turn.
std::vector<Table> in_strips(const Table& table, Language language);

}  // namespace mseq::present
