// Writes the rows of a table in any format: a renderer says only what goes around each cell.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "apps/io/output.hpp"
#include "apps/present/table.hpp"

namespace mseq::present {

struct CellSyntax {
    std::string before;  ///< includes what opens a row, for the first column
    std::string after;   ///< includes what ends a row, for the last
    std::size_t width = 0;
    bool align_right = false;
    /// Whether text made only of digits must still be passed through Markup.
    bool marks_up_digits = false;
};

class RowWriter final : public Cells {
public:
    /// Turns a cell into the format's own text, escaped.
    using Markup = std::function<std::string(const Text&, Column::Kind)>;

    RowWriter(const Table& table, std::vector<CellSyntax> syntax, Markup markup, io::Output& output);

    void write_titles();
    /// The stored rows, then the streamed ones.
    void write_rows();

    void text(std::string_view plain) override;
    void integer(std::int64_t value) override;
    void real(double value, int decimals) override;
    void digits(std::string_view characters) override;

private:
    void write_row(const std::vector<Text>& cells, bool are_titles);
    void write_cell(std::string_view content, std::size_t width);
    void prepare_digits(std::size_t count);

    const Table& table_;
    std::vector<CellSyntax> syntax_;
    Markup markup_;
    io::Output& output_;
    std::size_t column_ = 0;

    // The text of a run of one-digit cells, and where in it each digit goes.
    std::string pattern_;
    std::vector<std::size_t> places_;
    std::size_t pattern_column_ = 0;
};

/// The widest of a column's title, its stored cells and its stated width, as plain text.
std::vector<std::size_t> column_widths(const Table& table, Language language);

}  // namespace mseq::present
