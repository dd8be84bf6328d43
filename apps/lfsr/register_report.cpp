#include "apps/lfsr/register_report.hpp"

#include <fmt/core.h>

#include <functional>

namespace mseq::app {
namespace {

using present::message;

constexpr std::size_t most_terms = 200;
constexpr std::size_t most_digits = 256;

// Joins the spelt items; of a very long list, only those at the two ends.
std::string listed(const std::vector<std::size_t>& items, std::string_view separator,
                   const std::function<std::string(std::size_t)>& spell) {
    constexpr std::size_t kept = 6;
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (i != 0) text += separator;
        const bool is_gap = items.size() > most_terms && i == kept;
        text += is_gap ? "..." : spell(items[i]);
        if (is_gap) i = items.size() - kept - 1;
    }
    return text;
}

present::Text cell_list(const std::vector<std::size_t>& cells) {
    if (cells.empty()) return message("register.none");
    return listed(cells, ", ", [](std::size_t cell) { return std::to_string(cell); });
}

std::string term_of_sequence(std::size_t k) { return k == 0 ? "s[t]" : fmt::format("s[t+{}]", k); }

// The cells of a Galois register that cell n enters, through an adder or directly.
std::vector<std::size_t> fed_cells(const Polynomial& f) {
    std::vector<std::size_t> cells = tapped_cells(f);
    for (std::size_t& cell : cells) cell = f.degree() + 1 - cell;
    return {cells.rbegin(), cells.rend()};
}

Polynomial feedback_polynomial(const Register& reg) { return reverse(reg.polynomial, reg.degree() + 1); }

}  // namespace

present::Text polynomial_text(const Polynomial& f) {
    if (f.weight() <= most_terms) return present::formula(to_string(f));
    return present::formula(
        listed(f.exponents(), "+", [](std::size_t k) { return to_string(Polynomial::monomial(k)); }));
}

present::Text recurrence_text(const Polynomial& characteristic) {
    std::vector<std::size_t> terms = characteristic.exponents();
    if (!terms.empty()) terms.erase(terms.begin());
    return present::formula(term_of_sequence(characteristic.degree()) + " = " +
                            (terms.empty() ? "0" : listed(terms, " + ", term_of_sequence)));
}

present::Text bits_text(const Bits& bits) {
    return present::code(bits.slice(0, most_digits).to_string() + (bits.size() > most_digits ? "..." : ""));
}

void describe_circuit(present::Document& document, const Register& reg) {
    document.field(message("register.characteristic"), polynomial_text(reg.polynomial));
    document.field(message("register.feedback"), polynomial_text(feedback_polynomial(reg)));
    const present::Text recurrence = recurrence_text(reg.polynomial);
    document.field(message("register.recurrence"),
                   reg.xnor != reg.inverted ? message("register.of_complement", recurrence) : recurrence);
    if (reg.form == Form::fibonacci) {
        document.field(message("register.taps"), cell_list(tapped_cells(reg.polynomial)));
    } else {
        document.field(message("register.galois"),
                       message("register.galois_taps", reg.degree(), cell_list(fed_cells(reg.polynomial))));
    }
    if (reg.xnor) document.field(message("register.gates"), "XNOR");
}

void describe_register(present::Document& document, const Register& reg) {
    describe_circuit(document, reg);
    document.field(message("register.state"), bits_text(reg.state));
    document.field(message("register.output"), reg.inverted ? message("register.cell_inverted", reg.cell)
                                                            : message("register.cell", reg.cell));
}

void describe_circuit(present::Json& object, const Register& reg) {
    object.add("polynomial", to_string(reg.polynomial)).add("feedback", to_string(feedback_polynomial(reg)));
    object.add("degree", reg.degree()).add("taps", tapped_cells(reg.polynomial));
}

void describe_register(present::Json& object, const Register& reg) {
    describe_circuit(object, reg);
    object.add("form", reg.form == Form::galois ? "galois" : "fibonacci").add("xnor", reg.xnor);
    object.add("state", reg.state.to_string()).add("cell", reg.cell).add("inverted", reg.inverted);
}

void describe_sequence(present::Json& object, const LinearSequence& sequence, Form form, std::size_t cell) {
    if (!sequence.first.empty()) return describe_register(object, register_of(sequence, form, cell));
    object.add("polynomial", "1")
        .add("feedback", "1")
        .add("degree", 0)
        .add("state", "")
        .add("inverted", sequence.inverted);
}

std::string grouped_digits(const Bits& bits, std::size_t group) {
    std::string digits;
    for (std::size_t t = 0; t < bits.size(); ++t) {
        if (group != 0 && t != 0 && t % group == 0) digits += ' ';
        digits += bits[t] ? '1' : '0';
    }
    return digits;
}

std::string aligned_rows(const std::vector<AlignedRow>& rows, std::size_t group) {
    const std::size_t band = group == 0 ? 64 : 48;
    std::size_t width = 0;
    for (const AlignedRow& row : rows) width = std::max(width, row.label.size());
    std::string lines;
    for (std::size_t first = 0; first < rows.front().bits.size(); first += band) {
        if (first != 0) lines += '\n';
        for (const AlignedRow& row : rows) {
            lines += fmt::format("{:<{}}  {}\n", row.label, width,
                                 grouped_digits(row.bits.slice(first, band), group));
        }
    }
    return lines;
}

present::Text period_text(const std::optional<Natural>& period) {
    if (!period) return message("register.period_unknown");
    const std::size_t bits = period->bit_length();
    if (bits > word_bits && *period == Natural::mersenne(bits))
        return present::formula(fmt::format("2^{}-1", bits));
    return period->to_string();
}

present::Json period_json(const std::optional<Natural>& period) {
    return period ? present::Json(period->to_string()) : present::Json();
}

}  // namespace mseq::app
