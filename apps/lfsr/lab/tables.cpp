#include "apps/lfsr/lab/tables.hpp"

#include <algorithm>

#include "apps/lfsr/cycles_report.hpp"
#include "apps/lfsr/register_report.hpp"

namespace mseq::app {
namespace {

using present::Column;
using present::message;
using present::Table;
using present::Text;

constexpr std::size_t most_cell_columns = 8;

}  // namespace

Table empty_state_table(std::size_t degree) {
    Table table{{{message("lab.step")}}};
    table.wrap = true;
    if (degree > most_cell_columns) {
        table.columns.push_back({message("lab.cells", degree), Column::Kind::bits});
    } else {
        for (std::size_t cell = 1; cell <= degree; ++cell) table.columns.push_back({cell});
    }
    return table;
}

Table numbered_states(const Register& reg, std::size_t rows) {
    Table table = empty_state_table(reg.degree());
    Bits state = reg.state;
    for (std::size_t number = 1; number <= rows; ++number, step(reg, state)) {
        std::vector<Text>& row = table.rows.emplace_back(1, number);
        if (reg.degree() > most_cell_columns) {
            row.push_back(bits_text(state));
            continue;
        }
        for (std::size_t cell = 1; cell <= reg.degree(); ++cell) {
            const std::string digit = state[cell - 1] ? "1" : "0";
            row.push_back(cell == reg.cell ? present::strong(digit) : digit);
        }
    }
    return table;
}

Table cycle_table(const Register& reg) {
    const std::size_t in_line = 70 / (reg.degree() + 1);
    Table table{{{present::formula("T")}, {message("lab.cycle_states"), Column::Kind::bits}}};
    for (const Cycle& cycle : walk_cycles(reg)) {
        for (std::size_t first = 0; first < cycle.size(); first += in_line) {
            std::string states;
            for (std::size_t i = first; i < std::min(first + in_line, cycle.size()); ++i)
                states += (i > first ? " " : "") + cycle[i].to_string();
            table.rows.push_back({first == 0 ? Text(cycle.size()) : Text(), present::code(states)});
        }
    }
    return table;
}

}  // namespace mseq::app
