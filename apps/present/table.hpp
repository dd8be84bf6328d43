// A table: columns, and rows that are either stored or made while it is rendered.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include "apps/present/text.hpp"

namespace mseq::present {

struct Column {
    enum class Kind : std::uint8_t {
        text,    ///< aligned left; CSV keeps a spreadsheet from taking it as a formula
        number,  ///< aligned right
        bits,    ///< fixed-width; CSV writes ="0010" so that a spreadsheet keeps the zeros
    };
    Text title;
    Kind kind = Kind::number;
    /// Plain text aligns a column to its title, its stored rows and this: give it the widest streamed cell.
    std::size_t width = 0;
};

/// Takes the cells of streamed rows, left to right. A row ends by itself at its last column.
class Cells {
public:
    virtual void text(std::string_view plain) = 0;
    virtual void integer(std::int64_t value) = 0;
    /// With that many digits after the point.
    virtual void real(double value, int decimals) = 0;
    /// One cell for each character, which must be a digit: the fast way to write a register's state.
    virtual void digits(std::string_view characters) = 0;

protected:
    ~Cells() = default;
};

struct Table {
    std::vector<Column> columns;
    /// A short row is filled with empty cells.
    std::vector<std::vector<Text>> rows{};
    /// Called by the renderer for the rows that follow the stored ones, so any number take constant memory.
    std::function<void(Cells&)> stream{};
    Text caption{};
    /// On a page, sets the stored rows in several strips side by side, if they are many and narrow.
    bool wrap = false;
    /// On a page, rules every cell, for filling in by hand.
    bool is_form = false;
    /// False leaves the titles out of CSV, for rows that continue another file.
    bool has_titles = true;
};

}  // namespace mseq::present
