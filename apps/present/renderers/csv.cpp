// The tables of a document as RFC 4180 fields, guarded so that a spreadsheet shows each as it was written.
#include <algorithm>
#include <utility>

#include "apps/present/renderers/renderers.hpp"
#include "apps/present/renderers/row_writer.hpp"

namespace mseq::present {
namespace {

bool consists_of(std::string_view text, std::string_view letters) {
    return text.find_first_not_of(letters) == std::string_view::npos;
}

// A signed number is harmless; anything else that starts like one would be run as a formula.
bool looks_like_formula(std::string_view cell) {
    const std::size_t start = cell.find_first_not_of(" \t\r\n");
    if (start == std::string_view::npos || !consists_of(cell.substr(start, 1), "=+-@")) return false;
    const std::size_t exponent = std::min(cell.find('e'), cell.size());
    return !consists_of(cell.substr(0, 1), "+-") ||
           !consists_of(cell.substr(1, exponent - 1), "0123456789.") ||
           !consists_of(cell.substr(std::min(exponent + 2, cell.size())), "0123456789");
}

std::string field(std::string cell, Column::Kind kind) {
    if (kind == Column::Kind::bits && consists_of(cell, "01 ")) return R"("="")" + cell + R"(""")";
    if (looks_like_formula(cell)) cell.insert(0, 1, '\'');
    // Semicolons and tabs are quoted too, since some spreadsheets split on them.
    if (cell.find_first_of(",;\"\t\r\n") == std::string::npos) return cell;
    std::string quoted = "\"";
    for (const char letter : cell) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

}  // namespace

void render_csv(const Document& document, Language language, io::Output& output) {
    bool first = true;
    for (const Block& block : document.blocks()) {
        const auto* table = std::get_if<Table>(&block);
        if (table == nullptr) continue;
        if (!std::exchange(first, false)) output.put('\n');
        std::vector<CellSyntax> syntax;
        for (const Column& column : table->columns) {
            const bool is_last = &column == &table->columns.back();
            syntax.push_back({"", is_last ? "\n" : ",", 0, false, column.kind == Column::Kind::bits});
        }
        RowWriter rows(
            *table, std::move(syntax),
            [&](const Text& text, Column::Kind kind) { return field(to_plain(text, language), kind); },
            output);
        if (table->has_titles) rows.write_titles();
        rows.write_rows();
    }
}

}  // namespace mseq::present
