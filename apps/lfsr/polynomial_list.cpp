#include "apps/lfsr/polynomial_list.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>
#include <utility>
#include <vector>

#include <mseq/register.hpp>

#include "apps/cli/values.hpp"
#include "apps/io/console.hpp"
#include "apps/io/input.hpp"

namespace mseq::app {
namespace {

using Span = PolynomialList::Span;
using Cells = std::vector<std::string>;

constexpr std::size_t sample_rows = 50;
constexpr std::size_t max_guessed_columns = 64;
constexpr Span whole_row{0, SIZE_MAX};

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool is_comment(const io::Row& row) {
    return row.text.starts_with("//") || row.text.starts_with('%') || row.cells.front().starts_with("# ");
}

void join(const Cells& cells, Span span, const std::string& prefix, std::string& text) {
    text = prefix;
    for (std::size_t i = span.first; i < cells.size() && i <= span.last; ++i) {
        if (i != span.first) text += ',';
        text += cells[i];
    }
    text.resize(std::min({text.size(), text.find('#'), text.find("//")}));
}

struct Sample {
    std::string prefix;
    std::vector<io::Row> rows{};

    std::optional<Polynomial> read(const io::Row& row, Span span) const {
        std::string text;
        join(row.cells, span, prefix, text);
        try {
            return parse_register(text).written;
        } catch (const Error&) {
            return std::nullopt;
        }
    }

    /// Bare digits count for less, and so does a lone letter: a column of degrees or of Y and N has those
    /// too.
    std::size_t score(Span span) const {
        std::size_t total = 0;
        for (const io::Row& row : rows) {
            if (!read(row, span)) continue;
            const std::string& cell = row.cells[std::min(span.first, row.cells.size() - 1)];
            const bool single = span.first == span.last || span.first + 1 >= row.cells.size();
            total += single && cell.size() <= 1 ? 0
                     : single && prefix.empty() && std::ranges::all_of(cell, is_digit)
                         ? std::min<std::size_t>(cell.size(), 5)
                         : 6;
        }
        return total;
    }

    bool agree(Span a, Span b) const {
        return std::ranges::all_of(rows, [&](const io::Row& row) { return read(row, a) == read(row, b); });
    }
};

std::string lower_case(std::string text) {
    for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
    return text;
}

/// A title or a row of headings has words, or at least no digits. A mistyped polynomial has neither.
bool is_heading(const io::Row& row, const Sample& sample) {
    const std::string text = lower_case(std::string(row.text));
    if (text.find_first_of("0123456789+") == std::string::npos) return text != "x";
    for (const std::string_view start : {"0x", "taps:", "crc:", "koopman:"}) {
        if (text.starts_with(start)) return false;
    }
    if (sample.read(row, whole_row)) return false;
    for (std::size_t i = 0; i < std::min(row.cells.size(), max_guessed_columns); ++i) {
        if (row.cells[i].size() > 2 && sample.read(row, {i, i})) return false;
    }
    const auto is_letter = [](char c, char /*unused*/) {
        return std::isalpha(static_cast<unsigned char>(c)) != 0 || (c & 0x80) != 0;
    };
    return std::search_n(text.begin(), text.end(), 4, ' ', is_letter) != text.end();
}

/// The last headed column takes in what follows it: exponents that were not put in quotes.
Span column_at(std::size_t index, const Cells& headings) {
    return {index, index + 1 == headings.size() ? SIZE_MAX : index};
}

Span named_column(const std::string& column, const Cells& headings, const std::string& file) {
    for (std::size_t i = 0; i < headings.size(); ++i) {
        if (lower_case(headings[i]) == lower_case(column)) return column_at(i, headings);
    }
    if (std::ranges::all_of(column, is_digit))
        return column_at(cli::parse_count(column, 1, 1'000'000) - 1, headings);
    throw InputError(fmt::format("{} has no column headed '{}'", file, column));
}

bool names_polynomials(const std::string& heading) {
    static constexpr std::array<std::string_view, 6> stems{"poly",   "exponent", "(x)",
                                                           "олином", "ногочлен", "taps"};
    const std::string folded = lower_case(heading);
    return std::ranges::any_of(stems,
                               [&](std::string_view stem) { return folded.find(stem) != std::string::npos; });
}

Span guess_column(const Sample& sample, const Cells& headings, const std::string& file) {
    std::vector<Span> spans;
    for (std::size_t i = 0; i < std::min(headings.size(), max_guessed_columns); ++i) {
        if (names_polynomials(headings[i]) && sample.score(column_at(i, headings)) > 0)
            spans.push_back(column_at(i, headings));
    }
    if (spans.empty()) {
        std::size_t columns = 0;
        for (const io::Row& row : sample.rows) columns = std::max(columns, row.cells.size());
        if (columns == 1) return whole_row;
        spans.push_back(whole_row);
        for (std::size_t i = 0; i < std::min(columns, max_guessed_columns); ++i) spans.push_back({i, i});
    }
    std::vector<std::size_t> scores(spans.size());
    std::ranges::transform(spans, scores.begin(), [&](Span span) { return sample.score(span); });
    const auto best = static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
    for (std::size_t i = 0; i < spans.size(); ++i) {
        const bool rival = spans[i].first != spans[best].first && 4 * scores[i] > 3 * scores[best];
        if (rival && !sample.agree(spans[i], spans[best])) {
            throw InputError(
                fmt::format("{}: columns {} and {} both hold polynomials; choose one with --column", file,
                            spans[best].first + 1, spans[i].first + 1));
        }
    }
    return spans[best];
}

}  // namespace

PolynomialList::PolynomialList(const std::string& path, const std::string& column, std::string prefix)
    : name_(path == "-" ? "standard input" : path),
      prefix_(std::move(prefix)),
      text_(io::read_text(path)),
      reader_(text_) {
    Sample sample{prefix_};
    Cells headings;
    io::RowReader reader = reader_;
    for (io::Row row; sample.rows.size() < sample_rows && reader.next(row);) {
        if (is_comment(row)) continue;
        if (sample.rows.empty() && is_heading(row, sample)) {
            // It might be a mistyped name, such as prbs32, so it is not passed over in silence.
            if (std::ranges::any_of(row.text, is_digit))
                io::note(fmt::format("{}:{}: taken as a heading", name_, row.line));
            headings = row.cells;
        } else {
            sample.rows.push_back(row);
        }
    }
    if (sample.rows.empty()) throw InputError(fmt::format("{} holds no polynomials", name_));
    first_line_ = sample.rows.front().line;
    cells_ = column.empty() ? guess_column(sample, headings, name_) : named_column(column, headings, name_);
}

bool PolynomialList::next(ListEntry& entry) {
    while (reader_.next(row_)) {
        if (row_.line < first_line_ || is_comment(row_)) continue;
        entry.line = row_.line;
        join(row_.cells, cells_, prefix_, entry.text);
        return true;
    }
    return false;
}

double PolynomialList::fraction_read() const {
    return row_.text.empty()
               ? 0
               : static_cast<double>(row_.text.data() - text_.data()) / static_cast<double>(text_.size());
}

}  // namespace mseq::app
