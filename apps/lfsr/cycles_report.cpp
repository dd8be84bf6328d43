#include "apps/lfsr/cycles_report.hpp"

#include <algorithm>
#include <functional>
#include <set>
#include <string>

#include "apps/lfsr/verdict_report.hpp"

namespace mseq::app {

using present::Json;
using present::message;

std::vector<Cycle> walk_cycles(const Register& reg) {
    const std::size_t n = reg.degree();
    std::vector<Cycle> cycles;
    std::set<std::string> seen;
    const auto walk_from = [&](Bits state) {
        Cycle cycle;
        for (; seen.insert(state.to_string()).second; step(reg, state)) cycle.push_back(state);
        if (!cycle.empty()) cycles.push_back(std::move(cycle));
    };
    walk_from(reg.state);
    for (std::size_t value = std::size_t{1} << n; value-- > 0;) {
        Bits state(n);
        for (std::size_t cell = 0; cell < n; ++cell) state.set(cell, (value >> (n - 1 - cell) & 1) != 0);
        walk_from(state);
    }
    std::ranges::stable_sort(cycles, std::greater(), &Cycle::size);
    return cycles;
}

present::Document to_document(const std::vector<CycleCount>& cycles, std::size_t degree) {
    present::Table table{{{message("cycles.length")}, {message("cycles.count")}}};
    Natural total = 0;
    for (const CycleCount& each : cycles) {
        table.rows.push_back({number_text(each.length), number_text(each.count)});
        total = total + each.count;
    }
    present::Document document;
    const present::Text states =
        degree <= 32 ? number_text(Natural(1) << degree) : present::formula("2^" + std::to_string(degree));
    document.paragraph(message("cycles.summary", states, number_text(total)));
    document.table(std::move(table));
    return document;
}

Json to_json(const std::vector<CycleCount>& cycles) {
    return Json::array(cycles, [](const CycleCount& each) {
        return Json::object({{"length", each.length.to_string()}, {"count", each.count.to_string()}});
    });
}

}  // namespace mseq::app
