// The same digits may be a numbered table, one with extra columns, strips side by side, or a bit string. Each
// layout is tried, and the one that looks most like a shift register's work is taken. That measure asks only
// that rows shift, so it does not favour a right answer over a wrong one.
#include "apps/lfsr/mark/answer.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "apps/lfsr/mark/lines.hpp"

namespace mseq::app {
namespace {

using Entries = std::vector<Entry>;
using Lines = std::vector<DataLine>;

constexpr std::size_t most_leading_columns = 3;

std::size_t usual_count(const Lines& lines) {
    std::map<std::size_t, std::size_t> counts;
    for (const DataLine& line : lines) ++counts[line.numbers.size()];
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

// A state on each line, after `skipped` other columns. Columns after it are ignored if most lines have them.
Entries one_a_line(const Lines& lines, std::size_t degree, std::size_t skipped) {
    const std::size_t usual = usual_count(lines);
    Entries states;
    for (const DataLine& line : lines) {
        Entry& state = states.emplace_back(Entry{"", line.line});
        const std::size_t count = line.numbers.size();
        // The closing row is often left unnumbered.
        const bool lacks_number =
            skipped > 0 && count + 1 == usual && &line == &lines.back() && is_binary(line.numbers[0]);
        for (std::size_t i = skipped - (lacks_number ? 1 : 0);
             i < count && (state.digits.size() < degree || count > usual); ++i)
            state.digits += line.numbers[i];
    }
    return states;
}

// A spreadsheet takes 00101 for the number 101.
Entries one_number_a_line(const Lines& lines, std::size_t degree, std::size_t column) {
    Entries states;
    std::size_t longest = 0;
    for (const DataLine& line : lines) {
        if (column >= line.numbers.size() ||
            (line.numbers[column].size() > 1 && line.numbers[column][0] == '0'))
            return {};
        const std::string& number = line.numbers[column];
        states.push_back({std::string(degree - std::min(degree, number.size()), '0') + number, line.line});
        longest = std::max(longest, number.size());
    }
    return longest > 1 ? states : Entries();
}

// Whether they go up by ones from 0 or 1.
bool are_steps(const std::vector<std::string>& numbers) {
    std::size_t step = numbers.front() == "0" ? 0 : 1;
    return std::ranges::all_of(numbers,
                               [&](const std::string& number) { return number == std::to_string(step++); });
}

// The first of every `size` numbers on each line, in order of value.
std::vector<std::string> every(const Lines& lines, std::size_t size) {
    std::vector<std::string> numbers;
    for (const DataLine& line : lines) {
        for (std::size_t i = 0; i < line.numbers.size(); i += size) numbers.push_back(line.numbers[i]);
    }
    std::ranges::sort(numbers, {},
                      [](const std::string& n) { return std::pair(n.size(), std::string_view(n)); });
    return numbers;
}

// Numbered rows of `size` numbers each, several on a line.
Entries in_strips(const Lines& lines, std::size_t size) {
    if (lines.front().numbers.size() < 2 * size || lines.front().numbers[0].size() > 1) return {};
    std::multimap<std::pair<std::size_t, std::string>, Entry> by_step;
    for (const DataLine& line : lines) {
        for (std::size_t first = 0; first < line.numbers.size(); first += size) {
            Entry state{"", line.line};
            for (std::size_t i = first + 1; i < std::min(first + size, line.numbers.size()); ++i)
                state.digits += line.numbers[i];
            by_step.emplace(std::pair(line.numbers[first].size(), line.numbers[first]), std::move(state));
        }
    }
    Entries states;
    for (auto& entry : by_step) states.push_back(std::move(entry.second));
    return states;
}

Entries each_number(const Lines& lines) {
    Entries states;
    for (const DataLine& line : lines) {
        for (const std::string& number : line.numbers) states.push_back({number, line.line});
    }
    return states;
}

// A line for each cell, and a column for each step.
Entries sideways(const Lines& lines, std::size_t degree, std::size_t skipped) {
    if (lines.size() != degree && lines.size() != degree + 1) return {};
    const std::size_t first = lines.size() - degree;  // past a line of step numbers
    Entries states;
    for (std::size_t cell = first; cell < lines.size(); ++cell) {
        const std::string digits = joined(lines[cell].numbers);
        const std::size_t start = skipped == 0 ? 0 : lines[cell].numbers[0].size();
        states.resize(std::max(states.size(), digits.size() - start), {"", lines[first].line});
        for (std::size_t t = start; t < digits.size(); ++t) states[t - start].digits += digits[t];
    }
    return states;
}

// Below degree 4 the lines of a whole sideways table are short enough to pass for a few states.
bool is_short_sideways(const Lines& lines, std::size_t degree, std::size_t skipped) {
    const bool has_steps = lines.size() == degree + 1 && are_steps(lines.front().numbers);
    if (degree > 3 || (lines.size() != degree && !has_steps)) return false;
    bool has_cell_numbers = false;
    for (std::size_t i = has_steps ? 1 : 0; i < lines.size(); ++i) {
        const std::string digits = joined(lines[i].numbers);
        if (digits.size() + 1 < (std::size_t{1} << degree) + skipped || !is_binary(digits.substr(1)))
            return false;
        has_cell_numbers = has_cell_numbers || !is_binary(digits);
    }
    return has_cell_numbers == (skipped == 1);
}

Entries each_digit(const Lines& lines, std::size_t skipped) {
    Entries bits;
    for (const DataLine& line : lines) {
        for (std::size_t i = skipped; i < line.numbers.size(); ++i) {
            for (const char digit : line.numbers[i]) bits.push_back({std::string(1, digit), line.line});
        }
    }
    return bits;
}

// The share of steps in which the cells move one place, either way, or as the Galois form moves them.
double likeness_to_table(const Entries& states, const Register& reg) {
    const std::size_t degree = reg.degree();
    Register galois(reg.polynomial);
    galois.form = Form::galois;
    const auto is_state = [&](const Entry& state) {
        return state.digits.size() == degree && is_binary(state.digits);
    };
    if (states.empty() ||
        2 * static_cast<std::size_t>(std::ranges::count_if(states, is_state)) < states.size())
        return -1;

    std::size_t rightwards = 0;
    std::size_t leftwards = 0;
    std::size_t by_galois = 0;
    for (std::size_t i = 1; i < states.size(); ++i) {
        if (!is_state(states[i - 1]) || !is_state(states[i])) continue;
        const std::string_view before = states[i - 1].digits;
        const std::string_view after = states[i].digits;
        rightwards += after.ends_with(before.substr(0, degree - 1)) ? 1U : 0U;
        leftwards += after.starts_with(before.substr(1)) ? 1U : 0U;
        Bits state = Bits::parse(before);
        step(galois, state);
        by_galois += state == Bits::parse(after) ? 1U : 0U;
    }
    const double share = static_cast<double>(std::max({rightwards, leftwards, by_galois})) /
                         static_cast<double>(states.size());
    return share + (states.front().digits == reg.state.to_string() ? 0.1 : 0);
}

// How much more often than by chance the bits obey the recurrence, in either reading or polarity.
double likeness_to_sequence(const Entries& bits, const Register& reg) {
    const auto stray = static_cast<std::size_t>(
        std::ranges::count_if(bits, [](const Entry& bit) { return !is_binary(bit.digits); }));
    if (bits.empty() || 10 * stray > bits.size()) return -1;
    const std::size_t degree = reg.degree();
    const std::size_t count = std::min<std::size_t>(bits.size() - std::min(bits.size(), degree), 4096);
    double best = 0;
    for (const Polynomial& rule : {reg.polynomial, reciprocal(reg.polynomial)}) {
        const std::vector<std::size_t> exponents = rule.exponents();
        double balance = 0;
        for (std::size_t t = 0; t < count; ++t) {
            bool odd = false;
            for (const std::size_t k : exponents) odd ^= bits[t + k].digits[0] == '1';
            balance += odd ? -1 : 1;
        }
        best = std::max(best, std::abs(balance) / static_cast<double>(count + 2));
    }
    return best;
}

}  // namespace

std::optional<Bits> to_bits(std::string_view digits) {
    return is_binary(digits) ? std::optional(Bits::parse(digits)) : std::nullopt;
}

Answer read_answer(std::string_view text, const Register& reg, std::optional<std::size_t> table) {
    const std::size_t degree = reg.degree();
    const AnswerLines lines = find_data_lines(text, degree, table);
    const Lines& rows = lines.rows;
    Answer answer{{}, each_digit(lines.labelled_bits, 0), lines.period};

    Entries best;
    bool best_is_table = false;
    double best_score = -0.5;
    const auto consider = [&](Entries entries, bool is_table, double bonus) {
        const double score = is_table ? likeness_to_table(entries, reg) : likeness_to_sequence(entries, reg);
        if (score < 0 || score + bonus <= best_score) return;
        best = std::move(entries);
        best_is_table = is_table;
        best_score = score + bonus;
    };
    if (!rows.empty()) {
        // Lines that each hold a state are a table, however wrong; one line of many states must earn it.
        const double lined_up =
            rows.size() > 1 && joined(rows.front().numbers).size() <= degree + 4 ? 0.3 : 0;
        const bool is_narrow = usual_count(rows) <= degree + most_leading_columns + 2;
        for (std::size_t skipped = 0; skipped <= most_leading_columns && is_narrow; ++skipped) {
            if (rows.size() > 1 || joined(rows.front().numbers).size() == degree)
                consider(one_a_line(rows, degree, skipped), true, lined_up);
            if (rows.size() > 1) consider(one_number_a_line(rows, degree, skipped), true, lined_up);
        }
        for (const std::size_t size : {std::size_t{2}, degree + 1})
            consider(in_strips(rows, size), true, 0.05 + (are_steps(every(rows, size)) ? 0.3 : 0));
        // Bits in groups end with a short one.
        if (rows.back().numbers.back().size() == degree) {
            const Entries states = each_number(rows);
            const bool all_fit = std::ranges::all_of(
                states, [&](const Entry& state) { return state.digits.size() == degree; });
            consider(states, true, 0.01 + (all_fit ? lined_up : 0));
        }
        for (const std::size_t skipped : {0U, 1U}) {
            consider(sideways(rows, degree, skipped), true,
                     is_short_sideways(rows, degree, skipped) ? 0.9 : 0);
        }
        consider(each_digit(rows, 0), false, 0);
        if (usual_count(rows) == 2 && rows.size() > degree) consider(each_digit(rows, 1), false, 0);
    }
    if (best_is_table) {
        answer.states = std::move(best);
    } else if (answer.bits.empty()) {
        answer.bits = std::move(best);
    }
    if (answer.states.empty() && answer.bits.empty()) {
        throw InputError("no table of states with " + std::to_string(degree) +
                         " cells, and no string of bits, was found");
    }
    return answer;
}

}  // namespace mseq::app
