#include "apps/lfsr/mark/lines.hpp"

#include <fmt/core.h>
#include <mseq/error.hpp>

#include <algorithm>
#include <map>
#include <utility>

#include "apps/io/rows.hpp"
#include "apps/present/unicode.hpp"

namespace mseq::app {
namespace {

using present::lower_letter;

struct TypedLine {
    DataLine data;
    std::u32string label;           // the letters before the last number, in lower case
    std::size_t label_numbers = 0;  // how many numbers stand among them, as in "f1(x)"
    bool has_equals = false;
};

bool is_digit(char32_t letter) { return letter >= '0' && letter <= '9'; }

// A letter O among digits is a zero to anyone who reads the page.
void add_word(TypedLine& line, std::u32string& letters, const std::u32string& word) {
    const auto is_zero = [](char32_t letter) { return letter == 'o' || letter == U'о'; };
    if (word.empty()) return;
    if (std::ranges::any_of(word, is_digit) &&
        std::ranges::all_of(word, [&](char32_t letter) { return is_digit(letter) || is_zero(letter); })) {
        if (!letters.empty()) line.label_numbers = line.data.numbers.size();
        line.label += std::exchange(letters, {});
        std::string& number = line.data.numbers.emplace_back();
        for (const char32_t letter : word) number += is_zero(letter) ? '0' : static_cast<char>(letter);
    } else {
        std::ranges::remove_copy_if(word, std::back_inserter(letters), is_digit);
    }
}

TypedLine split_line(std::string_view text, std::size_t number) {
    const std::size_t exponent = std::min(text.find("E+"), text.find("e+"));
    if (exponent != std::string_view::npos && exponent > 0 &&
        is_digit(static_cast<unsigned char>(text[exponent - 1]))) {
        throw InputError(fmt::format(
            "line {}: a spreadsheet has rounded the digits to a number with E+; format the cells as text",
            number));
    }
    TypedLine line{{number, {}}, {}, 0, text.find('=') != std::string_view::npos};
    std::u32string letters;
    std::u32string word;
    present::for_each_letter(text, [&](char32_t letter, std::string_view /*bytes*/) {
        if (is_digit(letter) || lower_letter(letter) != 0) {
            word += is_digit(letter) ? letter : lower_letter(letter);
        } else {
            add_word(line, letters, std::exchange(word, {}));
        }
    });
    add_word(line, letters, word);
    return line;
}

// The cells in a line again, with 1.0 as 1.
std::string whole_numbers(const std::vector<std::string>& cells) {
    std::string text;
    for (const std::string_view cell : cells) {
        const std::size_t point = cell.find_first_not_of("0123456789");
        const bool has_zero_fraction =
            point != std::string_view::npos && (cell.substr(point) == ".0" || cell.substr(point) == ",0");
        text.append(has_zero_fraction ? cell.substr(0, point) : cell).append(" ");
    }
    return text;
}

bool states_period(const TypedLine& line) {
    const bool is_symbol =
        line.has_equals && (line.label == U"t" || line.label == U"т" || line.label == U"tn");
    return is_symbol || line.label.starts_with(U"period") || line.label.starts_with(U"период");
}

// "T = 15" and "T = 2^4-1 = 15". A line with other numbers in it may mean anything.
std::optional<std::string> stated_period(const TypedLine& line, std::string_view text) {
    const std::vector<std::string>& numbers = line.data.numbers;
    const bool is_alone = numbers.size() == 1 && text.find('^') == std::string_view::npos;
    const bool is_worked = std::ranges::count(text, '=') == 2 &&
                           text.find_first_of("!<") == std::string_view::npos &&
                           (numbers.size() == 3 || numbers.size() == 4) && numbers[0] == "2" &&
                           numbers[numbers.size() - 2] == "1";
    return is_alone || is_worked ? std::optional(numbers.back()) : std::nullopt;
}

// The numbers of the cells, counted either way, perhaps after a 0 over the steps.
bool is_header(const DataLine& line, std::size_t degree) {
    std::vector<std::string> cells;
    for (std::size_t k = 1; k <= degree; ++k) cells.push_back(std::to_string(k));
    const std::vector<std::string>& numbers = line.numbers;
    const auto has = [&](auto first, auto last) {
        return std::search(numbers.begin(), numbers.end(), first, last) != numbers.end();
    };
    const auto is_state = [](const std::string& number) { return number.size() > 2 && is_binary(number); };
    const auto binary = static_cast<std::size_t>(std::ranges::count_if(numbers, is_binary));
    if (degree == 1 || 2 * binary > numbers.size() || std::ranges::any_of(numbers, is_state)) return false;
    return has(cells.begin(), cells.end()) || has(cells.rbegin(), cells.rend());
}

std::size_t binary_digits(const DataLine& line) {
    std::size_t count = 0;
    for (const std::string& number : line.numbers) count += is_binary(number) ? number.size() : 0;
    return count;
}

// Rows have no label or all the same one, such as "Step"; other labels belong to titles and remarks.
std::u32string label_of_rows(const std::vector<TypedLine>& lines, std::size_t degree) {
    struct Share {
        std::size_t lines = 0;
        std::size_t digits = 0;
    };
    std::map<std::u32string, Share> shares{{U"", {2, 0}}};
    for (const TypedLine& line : lines) {
        const std::size_t digits = std::min(binary_digits(line.data), 2 * degree);
        shares[line.label].lines += digits > 0 ? 1U : 0U;
        shares[line.label].digits += digits;
    }
    const auto weight = [](const auto& entry) { return entry.second.lines < 2 ? 0 : entry.second.digits; };
    return std::ranges::max_element(shares, {}, weight)->first;
}

// At degree 2, step 2 with the state 1 looks like the header "2 1".
bool is_second_step(const DataLine& line, const std::vector<DataLine>& rows) {
    return !rows.empty() && rows.back().numbers.size() == line.numbers.size() &&
           rows.back().numbers[0] == "1" && line.numbers[0] == "2";
}

// Moves a bit string that stands under a table, with no label on its own line, out of the rows.
void separate_bits(AnswerLines& found, std::size_t degree) {
    std::vector<DataLine>& rows = found.rows;
    const auto is_bits = [&](const DataLine& line) {
        const std::string digits = joined(line.numbers);
        // A period does not fill its last group, as a list of states would.
        return is_binary(digits) && digits.size() > degree && digits.size() + 1 >= 2 * degree &&
               std::ranges::any_of(line.numbers, [&](const std::string& n) { return n.size() != degree; });
    };
    auto first = rows.end();
    if (first != rows.begin() && is_binary(joined(rows.back().numbers))) --first;  // It may be a short end.
    while (first != rows.begin() && is_bits(first[-1])) --first;
    if (first - rows.begin() < 3 || first == rows.end() || !is_bits(*first)) return;
    // Step 10 and its state are binary digits too, but are laid out as the rows above them.
    const auto is_like_it = [&](const DataLine& row) {
        return row.numbers.size() == first->numbers.size() &&
               row.numbers.back().size() == first->numbers.back().size();
    };
    if (std::any_of(rows.begin(), first, is_like_it)) return;

    if (found.labelled_bits.empty() || found.labelled_bits.front().line > first->line) {
        found.labelled_bits.clear();
        // Lines after the first period are other work, such as its delayed copy.
        const std::size_t period = (std::size_t{1} << std::min<std::size_t>(degree, 32)) - 1;
        std::size_t count = 0;
        for (auto line = first; line != rows.end() && count < period; ++line) {
            count += binary_digits(*line);
            found.labelled_bits.push_back(*line);
        }
    }
    rows.erase(first, rows.end());
}

// The lines on which the first row begins a table again, as in a worksheet with two registers.
std::vector<std::size_t> table_starts(const std::vector<DataLine>& rows, std::size_t degree) {
    const auto start_of = [&](const DataLine& row) { return joined(row.numbers).substr(0, degree + 1); };
    const auto gap_above = [&](std::size_t i) { return rows[i].line - rows[i - 1].line; };
    std::vector<std::size_t> starts{0};
    for (std::size_t i = 2; i + 1 < rows.size() && binary_digits(rows[0]) >= degree; ++i) {
        const bool restarts_steps = rows[i].numbers[0].size() == 1 && !is_binary(rows[i - 1].numbers[0]);
        if ((restarts_steps || gap_above(i) > std::max(gap_above(1), gap_above(i + 1))) &&
            start_of(rows[i]) == start_of(rows[0]))
            starts.push_back(rows[i].line);
    }
    return starts;
}

// The bits go, since nothing says which table they belong to.
void keep_table(AnswerLines& found, std::vector<DataLine>& periods, std::size_t degree,
                std::optional<std::size_t> table) {
    const std::vector<std::size_t> starts = table_starts(found.rows, degree);
    if (!table && starts.size() > 1) {
        throw InputError(fmt::format(
            "line {}: another table starts from the same state; choose one with --table K", starts[1]));
    }
    if (table > starts.size()) throw InputError(fmt::format("table {} was not found", table.value_or(0)));
    if (!table || starts.size() == 1) return;
    const auto is_outside = [&](const DataLine& line) {
        return line.line < starts[*table - 1] || (*table < starts.size() && line.line >= starts[*table]);
    };
    // A period written over each table, not under it, would go to the wrong one.
    if (!periods.empty() && periods.front().line < found.rows.front().line) periods.clear();
    std::erase_if(found.rows, is_outside);
    std::erase_if(periods, is_outside);
    found.labelled_bits.clear();
}

}  // namespace

bool is_binary(std::string_view digits) { return digits.find_first_not_of("01") == std::string_view::npos; }

std::string joined(const std::vector<std::string>& numbers) {
    std::string digits;
    for (const std::string& number : numbers) digits += number;
    return digits;
}

AnswerLines find_data_lines(std::string_view text, std::size_t degree, std::optional<std::size_t> table) {
    AnswerLines found;
    std::vector<DataLine> periods;
    std::vector<TypedLine> lines;
    io::RowReader reader(text);
    for (io::Row row; reader.next(row);) {
        TypedLine line = split_line(
            reader.delimiter() == '\n' ? std::string(row.text) : whole_numbers(row.cells), row.line);
        if (line.data.numbers.empty()) continue;
        if (!states_period(line)) {
            lines.push_back(std::move(line));
        } else if (const auto period = stated_period(line, row.text)) {
            periods.push_back({row.line, {*period}});
        }
    }

    const std::u32string row_label = label_of_rows(lines, degree);
    std::size_t bits_line = 0;
    for (TypedLine& line : lines) {
        std::vector<std::string>& numbers = line.data.numbers;
        const bool continues_bits = line.label.empty() && bits_line != 0 && line.data.line == bits_line + 1;
        if (line.label == row_label && !continues_bits) {
            if (is_header(line.data, degree) && !is_second_step(line.data, found.rows)) {
                if (found.rows.size() < 2) found.rows.clear();  // What stood above it was a title.
            } else if (binary_digits(line.data) > 0 || !found.rows.empty()) {
                found.rows.push_back(std::move(line.data));
            }
            continue;
        }
        numbers.erase(numbers.begin(), numbers.begin() + static_cast<std::ptrdiff_t>(line.label_numbers));
        const std::string digits = joined(numbers);
        // Longer than a state or the polynomial's coefficients.
        const bool starts_bits =
            found.labelled_bits.empty() && digits.size() > std::min<std::size_t>(degree + 1, 2 * degree - 2);
        if (is_binary(digits) && (starts_bits || continues_bits)) {
            bits_line = line.data.line;
            found.labelled_bits.push_back(std::move(line.data));
        }
    }
    // A date or a page number at the end is no row.
    while (!found.rows.empty() &&
           binary_digits(found.rows.back()) * 2 < std::min(degree, binary_digits(found.rows.front())) &&
           found.rows.back().numbers.size() != found.rows.front().numbers.size()) {
        found.rows.pop_back();
    }
    separate_bits(found, degree);
    keep_table(found, periods, degree, table);
    if (!periods.empty()) found.period = periods.front().numbers[0];
    return found;
}

}  // namespace mseq::app
